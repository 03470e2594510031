"""Normalisation layers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from opconform import Array, Expected, Unspecified, require, require_buildable
from opconform.dtypes import accumulator, finfo

from .checks import open_if, require_shape
from .windows import Sizes


@dataclass(frozen=True)
class _Statistics:
    mean: Array
    variance: Array
    size: Array  # the mean magnitude, on which the mean's error depends
    squares: Array  # their sum, which may overflow; 0 beside an infinity or a NaN
    count: int = 0


def layer_norm(
    x: Array, normalized_shape: Sizes, weight: Array | None, bias: Array | None, eps: float, input_dtype: str
) -> Expected:
    axes = _last_axes(x, normalized_shape, weight, bias)
    return _normalize(x, _statistics(x, axes), weight, bias, eps, input_dtype)


def rms_norm(x: Array, normalized_shape: Sizes, weight: Array | None, eps: float, input_dtype: str) -> Expected:
    statistics = _statistics(x, _last_axes(x, normalized_shape, weight), centred=False)
    return _normalize(x, statistics, weight, None, eps, input_dtype)


def batch_norm(
    x: Array,
    mean: Array | None,
    variance: Array | None,
    weight: Array | None,
    bias: Array | None,
    eps: float,
    input_dtype: str,
    momentum: float | None = None,
) -> Expected | tuple[Expected, ...]:
    mean, variance, weight, bias = _per_channel(x, mean, variance, weight, bias)
    if mean is None or variance is None or momentum is not None:
        statistics = _statistics(x, (0, *range(2, x.ndim)))
        if statistics.count == 1:
            raise Unspecified("torch refuses to train on a single element in each channel")
    else:
        statistics = _Statistics(mean, variance, np.abs(mean), np.zeros(()))
    y = _normalize(x, statistics, weight, bias, eps, input_dtype)
    if momentum is None:
        return y
    if mean is None or variance is None or not x.size:
        raise Unspecified("there are no running statistics, or nothing to update them from")
    return y, *_running(mean, variance, statistics, momentum, input_dtype)


def _running(mean: Array, variance: Array, of: _Statistics, momentum: float, dtype: str) -> Iterator[Expected]:
    """The variance's terms are differences from the mean, each of which has the error of that."""
    unbiased = of.count / (of.count - 1)
    spread = of.variance + 2 * np.sqrt(of.variance) * of.size
    is_open = (of.squares > accumulator(dtype).max) | ~np.isfinite(of.variance)
    for old, new, size in ((mean, of.mean, of.size), (variance, of.variance * unbiased, spread * unbiased)):
        kept, moved = (1 - momentum) * old.ravel(), momentum * new.ravel()
        # In 16 bits the batch's statistic, each share and each product may be rounded.
        rounded = finfo(dtype).is_low_precision * (np.abs(kept) + 2 * np.abs(moved))
        magnitude = np.abs(old.ravel()) + momentum * size.ravel()
        yield Expected(kept + moved, magnitude, of.count / 2 + 8, formula_error=rounded, open=is_open.ravel())


def group_norm(
    x: Array, groups: int, weight: Array | None, bias: Array | None, eps: float, input_dtype: str
) -> Expected:
    weight, bias = _per_channel(x, weight, bias)
    batch, channels = x.shape[:2]
    require(groups > 0 and channels % groups == 0, "groups must divide the channels")
    require_buildable((batch, groups), is_result=False)
    of_groups = _statistics(x.reshape(batch, groups, math.prod(x.shape[1:]) // groups), (2,))
    if of_groups.count == 1:
        raise Unspecified("torch refuses groups of a single element")
    mean, variance, size, squares = (
        np.repeat(each, channels // groups, 1).reshape(batch, channels, *[1] * (x.ndim - 2))
        for each in (of_groups.mean, of_groups.variance, of_groups.size, of_groups.squares)
    )
    return _normalize(x, _Statistics(mean, variance, size, squares, of_groups.count), weight, bias, eps, input_dtype)


def instance_norm(x: Array, weight: Array | None, bias: Array | None, eps: float, input_dtype: str) -> Expected:
    weight, bias = _per_channel(x, weight, bias)
    statistics = _statistics(x, tuple(range(2, x.ndim)))
    open_if(statistics.count == 1, "torch refuses channels of a single element")
    return _normalize(x, statistics, weight, bias, eps, input_dtype)


def _last_axes(x: Array, shape: Sizes, *parameters: Array | None) -> Sizes:
    open_if(not shape, "with no axes, some frameworks normalise each element alone")
    require(x.shape[-len(shape) :] == shape, "normalized_shape must be that of the last axes")
    for each in parameters:
        open_if(each is not None and len(shape) > 1 and each.shape == (math.prod(shape),), "Paddle takes it flattened")
        require_shape(each, shape, "a parameter has another shape")
    return tuple(range(-len(shape), 0))


def _per_channel(x: Array, *parameters: Array | None) -> list[Array | None]:
    require(x.ndim >= 2, "x needs an axis of channels")
    for each in parameters:
        require_shape(each, x.shape[1:2], "one element for each channel")
    return [None if each is None else each.reshape(len(each), *[1] * (x.ndim - 2)) for each in parameters]


def _statistics(x: Array, axes: Sizes, centred: bool = True) -> _Statistics:
    count = math.prod(x.shape[axis] for axis in axes)
    mean, size = (each.sum(axes, keepdims=True) / count if centred else np.zeros(()) for each in (x, np.abs(x)))
    variance = ((x - mean) ** 2).sum(axes, keepdims=True) / count
    squares = np.where(np.isfinite(x).all(axes, keepdims=True), (x**2).sum(axes, keepdims=True), 0)
    return _Statistics(mean, variance, size, squares, count)


def _normalize(x: Array, of: _Statistics, weight: Array | None, bias: Array | None, eps: float, dtype: str) -> Expected:
    scale, shift = (1.0 if weight is None else weight), (0.0 if bias is None else bias)
    deviation = np.sqrt(of.variance + eps)
    standard = (x - of.mean) / deviation
    terms = (np.abs(x) + of.size) / deviation + np.abs(standard)
    largest = accumulator(dtype).max
    overflows = (of.squares > largest) | (np.isfinite(x) & np.isfinite(of.mean) & (terms > largest))
    if finfo(dtype).has_short_range:
        overflows |= np.isfinite(standard) & (np.abs(standard) * np.maximum(np.abs(scale), 1) > finfo(dtype).max)
    roundings_apart = ((weight is not None) + (bias is not None)) * finfo(dtype).is_low_precision
    return Expected(
        standard * scale + shift,
        terms * np.abs(scale) + np.abs(shift),
        of.count / 2 + 8,
        formula_error=roundings_apart * np.abs(standard * scale) / 2,
        # Folded into one scale and one shift, an infinite weight meets itself with the other sign.
        open=overflows | (np.isinf(scale) & ~np.isnan(standard)),
        steepness=float(np.nanmax(np.abs(scale) / deviation, initial=0)),
    )
