"""Comparisons, predicates, and logical and bitwise functions."""

import numpy as np

from opconform import Array, Expected, dtypes

from .checks import broadcasting, open_if


@broadcasting
def equal(x: Array, y: Array) -> Array:
    return np.asarray(x == y)


@broadcasting
def not_equal(x: Array, y: Array) -> Array:
    return np.asarray(x != y)


@broadcasting
def less(x: Array, y: Array) -> Array:
    return x < y


@broadcasting
def less_equal(x: Array, y: Array) -> Array:
    return x <= y


@broadcasting
def greater(x: Array, y: Array) -> Array:
    return x > y


@broadcasting
def greater_equal(x: Array, y: Array) -> Array:
    return x >= y


@broadcasting
def isclose(x: Array, y: Array, rtol: float, atol: float, equal_nan: bool, input_dtype: str) -> Expected:
    open_if(not (rtol >= 0 and atol >= 0), "only some frameworks refuse a negative tolerance")
    row, gap, share = dtypes.finfo(input_dtype), np.abs(x - y), rtol * np.abs(y)
    limit, is_finite = atol + share, np.isfinite(x) & np.isfinite(y)
    value = (x == y) | (is_finite & (gap <= limit)) | (equal_nan & np.isnan(x) & np.isnan(y))
    # The tolerances and each step may be rounded to the dtype, which decides a close call unless all of them are exact.
    least = row.smallest_kept
    slip = 4 * row.eps * limit + least + least * np.abs(y) * (rtol > 0)
    is_exact = np.asarray(not np.iscomplexobj(x))
    for step in map(np.asarray, (rtol, atol, gap, share, limit)):
        is_exact = is_exact & (dtypes.widen(dtypes.flush(dtypes.round_to(step, row.name))) == step)
    is_unsure = ((np.abs(gap - limit) <= slip) & ~is_exact) | (limit > row.max)
    return Expected(value, open=is_unsure & is_finite & (x != y))


def isnan(x: Array) -> Array:
    return np.asarray(np.isnan(x))


def isinf(x: Array) -> Array:
    return np.asarray(np.isinf(x))


def isfinite(x: Array) -> Array:
    return np.asarray(np.isfinite(x))


def signbit(x: Array) -> Array:
    return np.asarray(np.signbit(x))


@broadcasting
def bitwise_and(x: Array, y: Array) -> Array:
    return np.asarray(x & y)


@broadcasting
def bitwise_or(x: Array, y: Array) -> Array:
    return np.asarray(x | y)


@broadcasting
def bitwise_xor(x: Array, y: Array) -> Array:
    return np.asarray(x ^ y)


def bitwise_invert(x: Array) -> Array:
    return ~x


@broadcasting
def bitwise_left_shift(x: Array, y: Array) -> Expected:
    return Expected(x << y, open=_out_of_range(y), may_raise=True)


@broadcasting
def bitwise_right_shift(x: Array, y: Array) -> Expected:
    return Expected(x >> y, open=_out_of_range(y), may_raise=True)


@broadcasting
def where(condition: Array, x: Array, y: Array) -> Array:
    return np.where(condition, x, y)


def _out_of_range(count: Array) -> Array:
    return (count < 0) | (count >= np.iinfo(count.dtype).bits)
