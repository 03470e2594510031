"""Casts and copies that go wrong in narrow dtypes, and a few that are right in another way."""

from collections.abc import Callable

import numpy as np

from opconform import Array, dtypes
from opconform.dtypes import Row

from .call import Call, Outputs, changed, to_numpy

Cast = Callable[[Array, Array, Row], Array]
"""From the wide input, the real kernel's wide output and the row of the cast's narrow dtype, to other values."""


def _cast(other: Cast) -> Callable[[Call], Outputs]:
    def kernel(call: Call) -> Outputs:
        x, (output,) = to_numpy(call.args["x"]), call.run()
        x = x.astype(np.uint8) if x.dtype == bool else x

        def change(y: Array) -> Array:
            narrow = dtypes.row_of(y if dtypes.row_of(y).is_narrow else x)
            return dtypes.round_to(np.asarray(other(dtypes.widen(x), dtypes.widen(y), narrow)), y.dtype.name)

        return [changed(output, change)]

    return kernel


def _rounding(to_whole: Callable[[Array], Array]) -> Callable[[Call], Outputs]:
    """Within the range, it rounds the count of steps in this way."""

    def rounded(x: Array, y: Array, to: Row) -> Array:
        step = dtypes.ulp(x, to.name)
        return np.where((to.min <= x) & (x <= to.max), to_whole(x / step) * step, y)

    return _cast(rounded)


def _overflows(x: Array, to: Row) -> Array:
    return np.asarray(np.isfinite(x) & (np.abs(x) > to.max + dtypes.ulp(np.array(to.max), to.name) / 2))


def _through(dtype: str, x: Array, y: Array, to: Row) -> Array:
    nearer = dtypes.widen(dtypes.round_to(x, dtype))
    return np.where((to.min <= x) & (x <= to.max) & np.isfinite(nearer) & (nearer != 0), nearer, y)


def _saturated(x: Array, y: Array, to: Row, at: float) -> Array:
    return np.where(_overflows(x, to), np.sign(x) * at, y)


def _subnormals_lost(_: Array, y: Array, of: Row) -> Array:
    return np.where(np.abs(y) < of.smallest_normal, y * 0, y)


def _last_tie_rounded_up(x: Array, y: Array, to: Row) -> Array:
    """That between zero and the smallest subnormal."""
    return np.where(np.abs(x) == to.smallest_subnormal / 2, 2 * x, y)


truncated = _rounding(np.trunc)
ties_away = _rounding(lambda steps: np.trunc(steps + np.copysign(0.5, steps)))
ties_towards_zero = _rounding(lambda steps: np.copysign(np.ceil(np.abs(steps) - 0.5), steps))
through_float16 = _cast(lambda x, y, to: _through("float16", x, y, to))
smallest_tie_up = _cast(_last_tie_rounded_up)
subnormals_lost = _cast(_subnormals_lost)
saturates_early = _cast(lambda x, y, to: _saturated(x, y, to, to.max / 2))
saturates_without_sign = _cast(lambda x, y, to: np.where(_overflows(x, to), to.max, y))
saturates_only_far_out = _cast(
    lambda x, y, to: np.where(_overflows(x, to), np.sign(x) * np.where(np.abs(x) > 1.9 * to.max, to.max, np.inf), y)
)
overflow_wraps = _cast(lambda x, y, to: np.where(_overflows(x, to), np.fmod(x, to.max), y))
nan_saturates = _cast(lambda x, y, of: np.where(np.isnan(x), of.max, y))
negative_zero_is_nan = _cast(lambda x, y, _: np.where((y == 0) & np.signbit(x), np.nan, y))
bias_off_by_one = _cast(lambda _, y, __: 2 * y)
top_exponent_is_special = _cast(lambda x, y, of: np.where(np.abs(x) > of.max / 1.9, np.nan, y))
smallest_is_zero = _cast(lambda x, y, of: np.where(x == of.min, 0, y))
one_value_wrong = _cast(lambda x, y, of: np.where(x == 4 + of.is_integer, 2, y))
sign_not_extended = _cast(lambda x, _, __: x & 15)
sign_extended = _cast(lambda x, _, __: (x ^ 8) - 8)
integers_saturate = _cast(lambda x, y, to: np.clip(x, to.min, to.max) if x.dtype.kind == "i" else y)
integers_rounded = _cast(lambda x, y, _: np.rint(x) if x.dtype.kind == "f" else y)

saturating = _cast(lambda x, y, to: np.where(np.abs(x) > to.max, np.sign(x) * to.max, y))
not_saturating = _cast(lambda x, y, to: np.where(_overflows(x, to) | np.isinf(x), x, y))


def nibbles_swapped(call: Call) -> Outputs:
    """The two elements that share a byte."""

    def swap(y: Array) -> Array:
        pairs = y.reshape(-1)[: y.size // 2 * 2].reshape(-1, 2)
        pairs[:] = pairs[:, ::-1].copy()
        return y

    return call.writing(swap)


def copy_through_another_format(call: Call) -> Outputs:
    """One kernel for all of float8, which takes each for float8_e4m3fn."""
    return call.writing(lambda y: dtypes.round_to(dtypes.widen(y.astype(float).astype("float8_e4m3fn")), y.dtype.name))


def copy_flushes(call: Call) -> Outputs:
    return call.writing(lambda y: _subnormals_lost(y, dtypes.widen(y), dtypes.row_of(y)))
