"""Ops that divide vectors by their norms."""

import numpy as np

from opconform import Array, Expected
from opconform.dtypes import finfo

from .checks import axis_of, broadcast, open_if
from .reduction import vector_norm


def normalize(x: Array, p: int, axis: int, eps: float, input_dtype: str) -> Expected:
    open_if(not x.ndim, "some frameworks take a tensor of rank 0 as a vector")
    open_if(p < 1, "there is no norm of this order")
    norm, row = vector_norm(x, axis_of(axis, x.ndim), True, p, input_dtype), finfo(input_dtype)
    divisor = np.maximum(norm.value, eps)
    size = np.abs(x / divisor)
    # The powers, their sum, the norm and its reciprocal may be rounded, in float16 the last two to a subnormal number.
    stored = 1 + 1 / p + row.has_short_range * np.maximum(row.smallest_normal / divisor, divisor * row.smallest_normal)
    # Powers that underflow only lower a norm, which does not show below eps.
    largest = row.max if row.has_short_range else 1 / row.smallest_normal  # a smaller reciprocal may be flushed
    unknown = (norm.open & (norm.value > eps)) | (np.isfinite(divisor) & (divisor > largest))
    return Expected(x / divisor, size, norm.roundings + 4, stored * size, open=unknown)


def cosine_similarity(x: Array, y: Array, axis: int, eps: float, input_dtype: str) -> Expected:
    shape = broadcast(x.shape, y.shape)
    open_if(x.ndim != y.ndim or not shape, "frameworks count the axis of such a pair differently")
    axis = axis_of(axis, x.ndim)
    open_if(x.shape[axis] != y.shape[axis], "frameworks take the norm before or after the broadcast")
    a, b = (normalize(each, 2, axis, eps, input_dtype) for each in (x, y))
    terms, row = np.abs(a.value * b.value), finfo(input_dtype)
    # Each quotient and each product is rounded, in float16 perhaps to a subnormal number.
    rounded = a.formula_error * np.abs(b.value) + b.formula_error * np.abs(a.value) + terms / 2
    rounded += row.has_short_range * row.smallest_normal * (1 + np.abs(a.value) + np.abs(b.value)) / 2
    value, unknown = (a.value * b.value).sum(axis), np.any(a.open | b.open, axis)
    return Expected(value, terms.sum(axis), shape[axis] + 12, rounded.sum(axis), open=unknown)
