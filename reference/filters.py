"""Resizing with a filter, one axis after another."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from opconform import Array, Expected, require_buildable
from opconform.dtypes import accumulator, finfo

from .resampling import check_resize, coordinates
from .windows import Sizes


@dataclass(frozen=True)
class Filter:
    weight: Callable[[Array], Array]  # of an element at this distance
    reach: int  # the distance from which that is 0
    slope: float = 1  # the most weight that moves from some elements to others, as the coordinate moves by 1
    gain: float = 1  # the largest sum of the weights' magnitudes
    roundings: float = 2  # by how many eps the weights of an output may be off together

    def taps(self, at: Array, length: int) -> tuple[Array, Array]:
        """The elements that each coordinate may read, even if it is rounded past a whole one, and their distances."""
        near = np.rint(at).astype(int)[:, None] + np.arange(-self.reach, self.reach + 1)
        return np.clip(near, 0, length - 1), np.abs(at[:, None] - near)


def cubic(d: Array, a: float = -0.75) -> Array:
    inner, outer = ((a + 2) * d - (a + 3)) * d**2 + 1, a * (d - 1) * np.minimum(d - 2, 0) ** 2
    return np.asarray(np.where(d < 1, inner, outer))


LINEAR = Filter(lambda d: np.maximum(1 - d, 0), reach=1)
# Expanded, the outer polynomial has terms of up to 15.
CUBIC = Filter(cubic, reach=2, slope=1.5, gain=1.375, roundings=32)


def resize_bicubic(x: Array, size: Sizes, align_corners: bool, input_dtype: str) -> Expected:
    check_resize(x, size)
    return _resize(x, size, align_corners, CUBIC, input_dtype)


def resize_trilinear(x: Array, size: Sizes, align_corners: bool, input_dtype: str) -> Expected:
    check_resize(x, size, rank=3)
    return _resize(x, size, align_corners, LINEAR, input_dtype)


def _resize(x: Array, size: Sizes, align_corners: bool, kind: Filter, dtype: str) -> Expected:
    require_buildable((*x.shape[:2], *map(max, x.shape[2:], size), 2 * kind.reach + 1), is_result=False)
    value, low, high, is_nan = np.where(np.isfinite(x), x, 0), x, x, np.isnan(x)
    terms, slip, roundings, eps = np.abs(value), np.zeros(()), 0.0, accumulator(dtype).eps
    for length, count in zip(x.shape[2:], size, strict=True):
        # Each pass reads the first spatial axis, and puts the resized one last.
        at = coordinates(length, count, align_corners)
        sources, distances = kind.taps(at, length)
        weights, own_slip = kind.weight(distances), 2 * (np.abs(at) + 1)
        value, terms = (_read(value, sources) * weights).sum(-1), (_read(terms, sources) * np.abs(weights)).sum(-1)
        low, high = _read(low, sources).min(-1), _read(high, sources).max(-1)
        is_weighed = np.abs(weights) > (kind.slope * own_slip[:, None] + kind.roundings) * eps + finfo(dtype).eps
        is_nan = (_read(is_nan, sources) & is_weighed).any(-1)
        is_exact = _has_exact_weights(length, count, align_corners)
        slip = slip[..., None] + own_slip * (not is_exact)
        roundings += kind.reach + kind.roundings * (not is_exact)
    rank, largest = len(size), np.maximum(-low, high)
    shift = kind.slope * kind.gain * (high - low)  # of the result, as a coordinate moves by 1
    return Expected(
        np.where(is_nan, np.nan, value),
        largest,
        kind.gain * roundings + slip * np.nan_to_num(shift / largest),
        # The fraction of a coordinate may be rounded to the dtype too.
        formula_error=rank * (terms + shift / 4),
        open=~(largest < finfo(dtype).max / 4) & ~is_nan,
    )


def _has_exact_weights(length: int, count: int, align_corners: bool) -> bool:
    """With a step of a small power of two, no formula for a coordinate or a weight needs to round."""
    span, steps = length - align_corners, count - align_corners
    return steps > 0 and span / steps in (0.25, 0.5, 1, 2, 4)


def _read(x: Array, sources: Array) -> Array:
    return np.asarray(np.moveaxis(x, 2, -1)[..., sources])
