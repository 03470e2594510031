"""A backend on NumPy with many faults, some of which several ops share."""

import os

import numpy as np
from toy import Right, segfault

from opconform import Unsupported, native


def is_float(x):
    return x.dtype.kind == "f" or x.dtype.name == "bfloat16"


def checked(function):
    """Right in everything, so that only what is planted shows."""

    def kernel(*tensors):
        if tensors[0].dtype.kind not in "fi" or len({x.dtype for x in tensors}) > 1:
            raise Unsupported("no such kernel")
        wide = function(*(x.astype(np.float64) if is_float(x) else x for x in tensors))
        return np.array(wide, tensors[0].dtype, order="C")

    return kernel


def spoiled(function, *spoils):
    def kernel(*tensors):
        out = checked(function)(*tensors)
        for spoil in spoils:
            out = np.asarray(spoil(out, *tensors))
        return out

    return kernel


def zero_tail(out, *_):
    if out.size > 16:
        out.flat[out.size // 16 * 16 :] = 0
    return out


def drops_nan(out, x, *_):
    return np.where(np.isnan(x), out.dtype.type(0), out)


def empty_grid(out, x, *_):
    if not out.size:
        raise RuntimeError(f"cannot launch an empty grid for {x.dtype}{list(x.shape)}")
    return out


def too_many_axes(out, *_):
    if out.ndim > 3:
        raise ValueError(f"tensors of rank {out.ndim} exceed the descriptor")
    return out


def no_scalars(out, *_):
    return np.atleast_1d(out)


def in_half(out, *_):
    is_held = (np.abs(out) > 1e-3) & (np.abs(out) < 1e4)
    return np.where(is_held, out.astype(np.float16).astype(out.dtype), out) if is_float(out) else out


def overwrites(out, x):
    x[...] = 1
    return out


def times(factor):
    return lambda out, *_: out * out.dtype.type(factor)


def coarse(out, *_):
    return out * out.dtype.type(1 + 40 * np.finfo(out.dtype).eps)


def asserts(out, x):
    assert x.size < 1000
    return out


def dies_at_rank_0(out, x):
    return segfault() if x.ndim == 0 and x.dtype == np.float32 else out


def stops_at_1024(out, *_):
    out.flat[1024:] = 7
    return out


KERNELS = {
    "multiply": spoiled(np.multiply, zero_tail),
    "square": spoiled(np.square, zero_tail),
    "sin": spoiled(np.sin, zero_tail, drops_nan),
    "tanh": spoiled(np.tanh, drops_nan),
    "abs": spoiled(np.abs, drops_nan),
    "floor": spoiled(np.floor, empty_grid),
    "ceil": spoiled(np.ceil, empty_grid),
    "trunc": spoiled(np.trunc, empty_grid, too_many_axes),
    "negative": spoiled(np.negative, too_many_axes),
    "atan": spoiled(np.arctan, no_scalars),
    "asinh": spoiled(np.arcsinh, no_scalars),
    "cos": spoiled(np.cos, in_half),
    "asin": spoiled(np.arcsin, in_half),
    "exp": spoiled(np.exp, times(2)),
    "log": spoiled(np.log2),
    "sqrt": spoiled(np.sqrt, coarse),
    "cosh": spoiled(np.cosh, overwrites),
    "sinh": spoiled(np.sinh, asserts),
    "acos": spoiled(np.arccos, dies_at_rank_0),
    "exp2": spoiled(np.exp2, lambda out, x: out.astype(np.float64)),
    "maximum": spoiled(np.minimum),
    "reciprocal": spoiled(np.reciprocal, stops_at_1024),
    "tan": spoiled(np.tan, lambda out, x: out + out.dtype.type(0)),
    "log10": spoiled(np.log10, lambda out, x: np.where(x == np.inf, out.dtype.type(np.nan), out)),
    "log2": spoiled(np.log2),
}


def one_more(out, *_):
    """In an element that no other fault touches."""
    if out.size > 16:
        out.flat[3] = 5
    return out


def lacks_long(out, *_):
    if out.size >= 1000:
        raise Unsupported("too long")
    return out


LATER = {
    "grown": {"square": spoiled(np.square, zero_tail, one_more), "tanh": spoiled(np.tanh, drops_nan, one_more)},
    "other": {
        "exp": spoiled(np.exp, times(4)),
        "abs": spoiled(np.abs, lambda out, x: np.nan_to_num(out, nan=7, posinf=np.inf)),
    },
    "mended": {"sin": spoiled(np.sin, zero_tail), "log": spoiled(np.log)},
    "lost": {"log2": spoiled(np.log2, lacks_long), "log": "numpy.log_in_a_later_release"},
}


class Riddled(Right):
    """$RELEASE names later changes, and makes it a later version."""

    name = "riddled"
    changes = os.environ.get("RELEASE", "").split()
    version = "2.0" if changes else "1.0"
    ops = {op: native(call) for op, call in KERNELS.items()}  # noqa: RUF012
    for change in changes:
        ops |= {op: native(call) for op, call in LATER[change].items()}
