"""Backends on NumPy for the private specs in tests/fixtures/narrow. They compute in 32 bits, and then round."""

import numpy as np
import toy

from opconform import native


def wide(x):
    return x.astype(np.int32 if "int" in x.dtype.name else np.float32)


def saturated(x, dtype="float8_e4m3fn"):
    return np.clip(x.astype(np.float32), -448, 448).astype(dtype)


def truncated(x, dtype):
    y = np.array(x.astype(dtype))
    y.view(np.uint8)[np.abs(wide(y)) > np.abs(x)] -= 1
    return y


def summed_in_own_dtype(x):
    total = np.zeros(x.shape[:-1], x.dtype)
    for column in np.moveaxis(x, -1, 0):
        total = (wide(total) + wide(column)).astype(x.dtype)
    return total


def flushed(x):
    return np.where(np.abs(wide(x)) < 2**-6, wide(x) * 0, wide(x)).astype(x.dtype)


RIGHT = {
    "narrow_add": lambda x, y: (
        x.astype(float) + y.astype(float) if "e8" in x.dtype.name else wide(x) + wide(y)
    ).astype(x.dtype),
    "narrow_tanh": lambda x: np.tanh(wide(x)).astype("bfloat16").astype(x.dtype),
    "narrow_sum": lambda x: wide(x).sum(-1).astype(x.dtype),
    "to_float8": saturated,
    "reshape": np.reshape,
    "astype": lambda x, dtype: x.astype(dtype),
}


class NotOptedIn(toy.Right):
    ops = {op: native(call) for op, call in RIGHT.items()}  # noqa: RUF012


class Right(NotOptedIn):
    narrow_dtypes = "narrow"


class KnowsNoneOfThem(NotOptedIn):
    def to_numpy(self, tensor):
        if tensor.dtype.name.startswith("float8"):
            raise TypeError("an unknown dtype")
        return tensor


def having(**ops):
    return type("Wrong", (Right,), {"ops": Right.ops | ops})


AddFlushes = having(narrow_add=lambda x, y: RIGHT["narrow_add"](flushed(x), flushed(y)))
AddSaturates = having(narrow_add=lambda x, y: saturated(wide(x) + wide(y), x.dtype))
AddSaturatesIntegers = having(narrow_add=lambda x, y: np.clip(wide(x) + wide(y), -8, 7).astype(x.dtype))
TanhTruncates = having(narrow_tanh=lambda x: truncated(np.tanh(wide(x)), x.dtype))
SumsInOwnDtype = having(narrow_sum=summed_in_own_dtype)
DoesNotSaturate = having(to_float8=lambda x: x.astype("float8_e4m3fn"))
RoundsTwice = having(to_float8=lambda x: saturated(np.clip(x, -448, 448).astype(np.float16)))
