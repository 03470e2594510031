"""Differences between neighbours."""

from collections.abc import Callable

import numpy as np

from opconform import Array, Expected, dtypes, require

from .checks import axis_of, open_if


def diff(x: Array, axis: int, n: int, prepend: Array | None, append: Array | None, input_dtype: str) -> Expected:
    open_if(n == 0 and not -x.ndim <= axis < x.ndim, "with n = 0, some frameworks never look at the axis")
    axis = axis_of(axis, x.ndim)
    require(n >= 0, "n may not be negative")
    parts = [part for part in (prepend, x, append) if part is not None]
    open_if(n == 0 and parts[1:], "with n = 0, some frameworks ignore what is to be joined to x")
    open_if(any(part.ndim == 0 for part in parts), "some frameworks broadcast a number that is to be joined to x")
    open_if(x.ndim > 1 and any(part.shape == (0,) for part in parts), "some frameworks skip an empty vector")
    require(all(part.ndim == x.ndim for part in parts), "the ranks differ")
    require(len({part.shape[:axis] + part.shape[axis + 1 :] for part in parts}) == 1, "the other axes differ")
    joined = np.concatenate(parts, axis)
    open_if(n > joined.shape[axis], "the Array API's result would have a negative length")
    value = _passes(np.not_equal if x.dtype == bool else np.subtract, joined, n, axis)
    if n < 2 or not dtypes.is_inexact(input_dtype):
        return Expected(value)
    terms = _passes(np.add, np.where(np.isfinite(joined), np.abs(joined), 0), n, axis)
    return Expected(value, formula_error=n * terms, open=terms > dtypes.row(input_dtype).max)


def _passes(combine: Callable[[Array, Array], Array], x: Array, n: int, axis: int) -> Array:
    lanes = np.moveaxis(x, axis, 0)
    for _ in range(n):
        lanes = combine(lanes[1:], lanes[:-1])
    return np.moveaxis(lanes, 0, axis)
