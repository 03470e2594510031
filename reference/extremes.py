"""The largest and the smallest element along an axis: with its position, or so far."""

import numpy as np

from opconform import Array, Expected

from . import reduction
from .checks import axis_of, open_if


def max_with_index(x: Array, axis: int, keepdims: bool) -> tuple[Array, Expected]:
    return _with_index(x, reduction.max(x, axis, True), axis, keepdims)


def min_with_index(x: Array, axis: int, keepdims: bool) -> tuple[Array, Expected]:
    return _with_index(x, reduction.min(x, axis, True), axis, keepdims)


def cumulative_max(x: Array, axis: int) -> Array:
    return _running(np.maximum, x, axis)


def cumulative_min(x: Array, axis: int) -> Array:
    return _running(np.minimum, x, axis)


def _with_index(x: Array, extremes: Array, axis: int, keepdims: bool) -> tuple[Array, Expected]:
    """Of two NaNs either may be named; among more, the index is left open."""
    is_extreme = (x == extremes) | np.isnan(x)
    first = np.argmax(is_extreme, axis, keepdims=keepdims)
    last = x.shape[axis] - 1 - np.argmax(np.flip(is_extreme, axis), axis, keepdims=keepdims)
    nans = np.isnan(x).sum(axis, keepdims=keepdims)
    return extremes.reshape(first.shape), Expected(first, also=(np.where(nans, last, first),), open=nans > 2)


def _running(combine: np.ufunc, x: Array, axis: int) -> Array:
    open_if(not x.ndim and axis in (0, -1), "some frameworks take a tensor of rank 0 as a vector")
    return np.asarray(combine.accumulate(x, axis_of(axis, x.ndim)))
