"""Reductions, and their running forms."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from opconform import Array, Expected, Unspecified, accumulated
from opconform.dtypes import Axes, Row, accumulator

from .checks import axes_of, axis_of, open_if


def sum(x: Array, axis: Axes, keepdims: bool) -> Array | Expected:
    axes_of(axis, x.ndim)
    total = np.asarray(np.sum(x, axis, keepdims=keepdims))
    if x.dtype.kind not in "fc":
        return total
    return accumulated(total, np.sum(np.abs(x), axis, keepdims=keepdims), terms=_count(x, axis))


def nansum(x: Array, axis: Axes, keepdims: bool) -> Array | Expected:
    return sum(np.where(np.isnan(x), 0, x), axis, keepdims)


def cumulative_sum(x: Array, axis: int) -> Array | Expected:
    _needs_an_axis(x, axis)
    totals = np.cumsum(x, axis)
    return accumulated(totals, np.cumsum(np.abs(x), axis), _counts(x, axis)) if x.dtype.kind in "fc" else totals


def mean(x: Array, axis: Axes, keepdims: bool) -> Expected:
    """The magnitude is that of the sum, which is what may overflow."""
    count = _count(x, axis)
    total = np.sum(x, axis, keepdims=keepdims)
    roundings = (count / 2 + 2) / np.maximum(count, 1) * (2 if np.iscomplexobj(x) else 1)
    return Expected(np.divide(total, count), np.sum(np.abs(x), axis, keepdims=keepdims), roundings)


def prod(x: Array, axis: Axes, keepdims: bool, input_dtype: str) -> Array | Expected:
    multiply: Callable[..., Any] = partial(np.prod, axis=axis, keepdims=keepdims)
    return product(x, multiply, _count(x, axis), accumulator(input_dtype))


def cumulative_prod(x: Array, axis: int, input_dtype: str) -> Array | Expected:
    _needs_an_axis(x, axis)
    return product(x, partial(np.cumprod, axis=axis), _counts(x, axis), accumulator(input_dtype))


def max(x: Array, axis: Axes, keepdims: bool) -> Array:
    _needs_elements(x, axis)
    return np.asarray(np.max(x, axis, keepdims=keepdims))


def min(x: Array, axis: Axes, keepdims: bool) -> Array:
    _needs_elements(x, axis)
    return np.asarray(np.min(x, axis, keepdims=keepdims))


def argmax(x: Array, axis: int | None, keepdims: bool) -> Expected:
    _needs_elements(x, axis)
    return Expected(np.argmax(x, axis, keepdims=keepdims), open=np.any(np.isnan(x), axis, keepdims=keepdims))


def argmin(x: Array, axis: int | None, keepdims: bool) -> Expected:
    _needs_elements(x, axis)
    return Expected(np.argmin(x, axis, keepdims=keepdims), open=np.any(np.isnan(x), axis, keepdims=keepdims))


def any(x: Array, axis: Axes, keepdims: bool) -> Array:
    axes_of(axis, x.ndim)
    return np.asarray(np.any(x != 0, axis, keepdims=keepdims))


def all(x: Array, axis: Axes, keepdims: bool) -> Array:
    axes_of(axis, x.ndim)
    return np.asarray(np.all(x != 0, axis, keepdims=keepdims))


def count_nonzero(x: Array, axis: Axes, keepdims: bool) -> Array:
    axes_of(axis, x.ndim)
    return np.asarray(np.sum(x != 0, axis, keepdims=keepdims))


def var(x: Array, axis: Axes, keepdims: bool, correction: float, input_dtype: str) -> Expected:
    """The bound admits two passes and Welford's update, and not the mean of squares less the squared mean."""
    open_if(not 0 <= correction < 2**24, "the Array API gives no meaning to a negative or a huge correction")
    count, limits = _count(x, axis), accumulator(input_dtype)
    size = np.sum(np.abs(x), axis, keepdims=True) / count
    deviation = np.abs(x - np.sum(x, axis, keepdims=True) / count)
    freedom = count - correction if count > correction else np.nan
    # Each deviation inherits the error of a running mean; where all are zero, its square is what remains.
    terms = deviation**2 + deviation * size + count / 2 * limits.eps * size**2
    variance = np.sum(deviation**2, axis, keepdims=keepdims) / freedom
    magnitude = np.sum(terms, axis, keepdims=keepdims)
    overflows = ~(magnitude <= limits.max) & np.all(np.isfinite(x), axis, keepdims=keepdims) & (count > correction)
    return Expected(variance, magnitude, np.nan_to_num((count / 2 + 2) / freedom), open=overflows)


def std(x: Array, axis: Axes, keepdims: bool, correction: float, input_dtype: str) -> Expected:
    variance, limits = var(x, axis, keepdims, correction, input_dtype), accumulator(input_dtype)
    error = variance.roundings * (limits.eps * variance.magnitude + 2 * limits.smallest_normal)
    value = np.sqrt(variance.value)
    return Expected(
        value,
        magnitude=np.fmin(error / value, np.sqrt(error)) / limits.eps,
        roundings=1,
        open=variance.open,
        singular=value == 0,
    )


def vector_norm(x: Array, axis: Axes, keepdims: bool, ord: float, input_dtype: str) -> Expected:
    open_if(not (math.isinf(ord) or 0 <= ord <= 64), "no accuracy is stated for a negative or a huge order")
    add = partial(np.sum, axis=axis, keepdims=keepdims)
    size, count, limits = np.abs(x), _count(x, axis), accumulator(input_dtype)
    ambiguous = add(np.isinf(x) & np.isnan(x)) > 0  # complex, and both infinite and NaN
    if ord == 0:
        return Expected(add(x != 0) * 1.0, singular=not np.all(x))
    if math.isinf(ord):
        return Expected((max if ord > 0 else min)(size, axis, keepdims), open=ambiguous)
    total = add(size**ord)
    value = total ** (1 / ord)
    overflows = (total > limits.max) & (add(~np.isfinite(x)) == 0)
    underflows = (total < count * limits.smallest_normal / limits.eps) & (add(x != 0) > 0)
    # The root's exponent is rounded too, unless it is 1 or 1/2.
    roundings = (count / 2 + 2) / ord + (0 if ord in (1, 2) else np.abs(np.log(np.where(value > 0, value, 1))))
    return Expected(value, value, roundings, open=ambiguous | overflows | underflows, singular=value == 0)


def logsumexp(x: Array, axis: Axes, keepdims: bool) -> Expected:
    """A relative error of the sum is an absolute error of its logarithm."""
    axes_of(axis, x.ndim)
    largest = np.max(x, axis, keepdims=True, initial=-np.inf)
    shift = np.where(np.isfinite(largest), largest, 0)
    logarithm = np.log(np.sum(np.exp(x - shift), axis, keepdims=keepdims))
    value = shift.reshape(logarithm.shape) + logarithm
    # A backward pass takes exp(x - value), so the rounding of a saved value scales all that went into it.
    bias = float(np.abs(value).max(initial=0) / 2 / math.sqrt(value.size or 1))
    return Expected(value, 1.0, _count(x, axis) / 2 + 4, formula_error=2 + np.abs(logarithm), gradient_bias=bias)


def logcumsumexp(x: Array, axis: int) -> Expected:
    """The usual kernel is a running logaddexp, each step of which rounds the result so far."""
    axis_of(axis, x.ndim)
    value = np.logaddexp.accumulate(x, axis)
    return Expected(value, 2 + np.abs(value), _counts(x, axis) / 2 + 2)


def product(x: Array, multiply: Callable[[Array], Array], factors: Array | int, limits: Row) -> Array | Expected:
    """Open where some order of the factors leaves the accumulator's range."""
    value = np.asarray(multiply(x))
    if x.dtype.kind not in "fc":
        return value
    size = np.where(np.isfinite(x) & (x != 0), np.abs(x), 1)
    overflows = multiply(np.maximum(size, 1)) > limits.max
    underflows = multiply(np.minimum(size, 1)) < limits.smallest_normal
    has_no_nan = multiply(~np.isnan(x)) == 1
    expected = accumulated(value, np.abs(value), factors)
    return replace(expected, open=(overflows | underflows) & has_no_nan)


def _count(x: Array, axis: Axes) -> int:
    """Of the elements that make each output."""
    return math.prod(x.shape[each] for each in axes_of(axis, x.ndim))


def _counts(x: Array, axis: int) -> Array:
    """Of the elements that make each output of a running op."""
    return np.cumsum(np.ones(x.shape), axis)


def _needs_elements(x: Array, axis: Axes) -> None:
    if not _count(x, axis):
        raise Unspecified("the Array API leaves the extreme of no elements to the implementation")


def _needs_an_axis(x: Array, axis: int) -> None:
    if not x.ndim:
        raise Unspecified("the Array API leaves a tensor of rank 0 to the implementation")
    axis_of(axis, x.ndim)
