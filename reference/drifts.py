"""What a reduction can give if it works in its 16-bit type. These serve known entries, as `departures` do.

The order of the terms depends on the processor and the threads, so each function gives a range, not one number.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opconform import Array, Expected
from opconform.dtypes import Axes, finfo, widen

from . import reduction

LANES = (1, 2, 4, 8, 16, 32, 64)  # running sums that a vectorised kernel keeps side by side
BIAS = 0.08  # eps for each factor, since products of factors near 1 tend to round down; up to 0.055 was seen


def sum(x: Array, axis: Axes, keepdims: bool, input_dtype: str) -> Expected:
    total = np.asarray(np.sum(x, axis, keepdims=keepdims))
    drift, overflows = (each.reshape(total.shape) for each in drift_of(rows_of(x, axis), input_dtype))
    return _between(total - drift, total + drift, input_dtype, overflows)


def nansum(x: Array, axis: Axes, keepdims: bool, input_dtype: str) -> Expected:
    return sum(np.where(np.isnan(x), 0, x), axis, keepdims, input_dtype)


def trace(x: Array, offset: int, input_dtype: str) -> Expected:
    return sum(np.diagonal(x, offset, -2, -1), -1, False, input_dtype)


def mean(x: Array, axis: Axes, keepdims: bool, input_dtype: str) -> Expected:
    """The count is rounded to the type too, and may overflow it."""
    total, count = sum(x, axis, keepdims, input_dtype), rows_of(x, axis).shape[-1]
    lost = (np.zeros(()), np.full((), np.nan)) if count > finfo(input_dtype).max else ()
    value = total.value / count
    also = (*(other / count for other in total.also), *lost)
    return Expected(value, formula_error=total.formula_error / count + 2 * np.abs(value), also=also)


def var(x: Array, axis: Axes, keepdims: bool, correction: float, input_dtype: str) -> Expected:
    return _between(*_variances(x, axis, keepdims, correction, input_dtype))


def std(x: Array, axis: Axes, keepdims: bool, correction: float, input_dtype: str) -> Expected:
    low, high, dtype, lost = _variances(x, axis, keepdims, correction, input_dtype)
    return _between(np.sqrt(low), np.sqrt(high), dtype, lost)


def vector_norm(x: Array, axis: Axes, keepdims: bool, ord: float, input_dtype: str) -> Expected:
    if math.isinf(ord):
        return reduction.vector_norm(x, axis, keepdims, ord, input_dtype)
    powers = np.abs(x) ** ord if ord else (x != 0) * 1.0
    low, high, overflows = _sums_of_rounded(powers, axis, keepdims, input_dtype)
    return _between(low ** (1 / (ord or 1)), high ** (1 / (ord or 1)), input_dtype, overflows)


def frobenius_norm(a: Array, keepdims: bool, ord: str, input_dtype: str) -> Expected:
    return vector_norm(a, (-2, -1), keepdims, 2, input_dtype)


def normalize(x: Array, p: int, axis: int, eps: float, input_dtype: str) -> Expected:
    """A norm that overflows gives 0, and one that underflows together with eps has no quotient."""
    low, high, overflows = _sums_of_rounded(np.abs(x) ** p, axis, True, input_dtype)
    floor = eps if eps**p >= finfo(input_dtype).smallest_normal else 0
    least, most = np.where(overflows, 0, x / np.maximum(high ** (1 / p), eps)), x / np.maximum(low ** (1 / p), floor)
    between = _between(np.minimum(least, most), np.maximum(least, most), input_dtype, np.zeros((), bool))
    return replace(between, open=~np.isfinite(most))


def cosine_similarity(x: Array, y: Array, axis: int, eps: float, input_dtype: str) -> Expected:
    a, b = (normalize(each, 2, axis, eps, input_dtype) for each in (x, y))
    step = finfo(input_dtype).eps
    reach = (np.abs(a.value) + a.formula_error * step) * (np.abs(b.value) + b.formula_error * step)
    _, high, _ = _sums_of_rounded(reach, axis, False, input_dtype)
    error = high - np.abs(a.value * b.value).sum(axis)
    return Expected((a.value * b.value).sum(axis), formula_error=error / step, open=np.any(a.open | b.open, axis))


def logcumsumexp(x: Array, axis: int, input_dtype: str) -> Expected:
    """It stops growing once a term adds under half an ulp."""
    right = np.logaddexp.accumulate(x, axis)
    rounded = widen(np.logaddexp.accumulate(x.astype(input_dtype), axis, input_dtype))
    drift = 1.25 * np.fmax.accumulate(np.nan_to_num(np.abs(rounded - right), posinf=0), axis)
    return Expected(right, formula_error=drift / finfo(input_dtype).eps + 4 * (2 + np.abs(right)))


def prod(x: Array, axis: Axes, keepdims: bool, input_dtype: str) -> Expected:
    add: Callable[..., Any] = partial(np.sum, axis=axis, keepdims=keepdims)
    return _wandering(reduction.prod(x, axis, keepdims, input_dtype), x, add, input_dtype)


def cumulative_prod(x: Array, axis: int, input_dtype: str) -> Expected:
    return _wandering(reduction.cumulative_prod(x, axis, input_dtype), x, partial(np.cumsum, axis=axis), input_dtype)


def _wandering(product: Array | Expected, x: Array, add: Callable[[Array], Array], dtype: str) -> Expected:
    """Each factor but a power of two costs a rounding, and they add up as a random walk."""
    assert isinstance(product, Expected)
    eps, roundings = finfo(dtype).eps, add(np.abs(np.frexp(x)[0]) != 0.5)
    share = np.minimum(eps * (1.25 * np.sqrt(roundings) + BIAS * roundings), 0.99)
    return replace(product, formula_error=np.abs(product.value) * share / eps, integer_slack=None)


def _variances(x: Array, axis: Axes, keepdims: bool, correction: float, dtype: str) -> tuple[Array, Array, str, Array]:
    """A mean that is off by d adds d^2 to the mean square of the deviations."""
    centre, count = mean(x, axis, True, dtype), rows_of(x, axis).shape[-1]
    low, high, overflows = _sums_of_rounded((x - centre.value) ** 2, axis, keepdims, dtype)
    high = high + count * np.reshape(centre.formula_error * finfo(dtype).eps, high.shape) ** 2
    overflows = overflows | (high > finfo(dtype).max) | np.isinf(centre.also[0]).reshape(high.shape)
    return low / (count - correction), high / (count - correction), dtype, overflows


def _sums_of_rounded(terms: Array, axis: Axes, keepdims: bool, dtype: str) -> tuple[Array, Array, Array]:
    """The least and the largest sum of terms, none negative, that are worked out in the type; and if it overflows."""
    total, rows, limits = np.asarray(np.sum(terms, axis, keepdims=keepdims)), rows_of(terms, axis), finfo(dtype)
    drift, overflows = (each.reshape(total.shape) for each in drift_of(rows, dtype))
    drift = drift + limits.eps * (4 * total + rows.shape[-1] * limits.smallest_normal)
    return np.maximum(total - drift, 0), total + drift, overflows


def drift_of(rows: Array, dtype: str) -> tuple[Array, Array]:
    """How far the sum of each row may be off, and whether it may overflow on the way."""
    limits, count = finfo(dtype), rows.shape[-1]
    rows = np.where(np.isfinite(rows), rows, 0)
    size = np.abs(rows).sum(-1)
    scale = np.exp2(np.ceil(np.log2(np.maximum(2 * size / limits.max, 1))))[..., None]
    drift = np.zeros(size.shape)
    for lanes in LANES if count else ():
        padded = np.concatenate([rows / scale, np.zeros((*size.shape, -count % lanes))], -1)
        terms = padded.reshape(*size.shape, padded.shape[-1] // lanes, lanes)
        sums = widen(np.add.accumulate(terms.astype(dtype), -2, dtype))
        stalled = np.abs(sums[..., -1, :] - terms.sum(-2)).sum(-1)
        # Another order rounds sums of about this size, and five standard deviations cover that.
        drift = np.maximum(drift, 1.1 * stalled + 1.5 * limits.eps * np.sqrt((sums**2).sum((-2, -1))))
    drift = drift * scale[..., 0] + 4 * limits.eps * size / math.sqrt(count or 1)
    return np.asarray(drift), np.asarray(size + drift > limits.max)


def rows_of(x: Array, axis: Axes) -> Array:
    """A row for each output."""
    axes = sorted(normalize_axis_tuple(tuple(range(x.ndim)) if axis is None else axis, x.ndim))
    moved, kept = np.moveaxis(x, axes, range(-len(axes), 0)), x.ndim - len(axes)
    return moved.reshape(*moved.shape[:kept], math.prod(moved.shape[kept:]))


def _between(low: Array, high: Array, dtype: str, overflows: Array) -> Expected:
    middle = (low + high) / 2
    also = tuple(np.where(overflows, other, middle) for other in (np.inf, -np.inf, np.nan))
    return Expected(middle, formula_error=np.nan_to_num(high - low) / 2 / finfo(dtype).eps + np.abs(middle), also=also)
