"""How a backward pass adds up in its 16-bit type, for a known entry's `sums`: the least and the largest result."""

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opconform import Array
from opconform.dtypes import Axes, widen

from .drifts import drift_of, rows_of

WINDOW = 32  # elements along each axis that XLA adds up at a time


def in_any_lanes(terms: Array, axis: Axes, dtype: str) -> tuple[Array, Array]:
    """In one running sum, or in several side by side."""
    total = np.asarray(np.sum(terms, axis, keepdims=True))
    drift, overflows = (each.reshape(total.shape) for each in drift_of(rows_of(terms, axis), dtype))
    drift = np.where(overflows, np.inf, drift)
    return total - drift, total + drift


def in_windows(terms: Array, axis: Axes, dtype: str) -> tuple[Array, Array]:
    """XLA's order on a CPU: the terms give way to the sums of their windows, until one window holds them all."""
    if terms.size <= 1:
        total = np.asarray(np.sum(terms, axis, keepdims=True))
        return total, total
    axes = normalize_axis_tuple(tuple(range(terms.ndim)) if axis is None else axis, terms.ndim)
    while any(terms.shape[each] > WINDOW for each in axes):
        terms = _window_sums(terms, axes, dtype)
    # The last sum is vectorised, unless each step converts its result, as in bfloat16.
    if dtype != "bfloat16":
        return in_any_lanes(terms, axes, dtype)
    total = _window_sums(terms, axes, dtype)
    return total, total


def _window_sums(terms: Array, axes: tuple[int, ...], dtype: str) -> Array:
    """Each axis is padded at both ends to whole windows, and each window is added up in row-major order."""
    sizes = np.where(np.isin(range(terms.ndim), axes), np.minimum(terms.shape, WINDOW), 1)
    missing = np.negative(terms.shape) % sizes
    padded = np.pad(terms, np.stack([missing // 2, missing - missing // 2], -1))
    split = padded.reshape(np.stack([padded.shape // sizes, sizes], -1).ravel())
    windows = rows_of(split, tuple(range(1, split.ndim, 2)))
    return widen(np.add.accumulate(windows.astype(dtype), -1, dtype)[..., -1])
