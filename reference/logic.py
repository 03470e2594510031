"""Comparisons, predicates, and logical and bitwise functions."""

import numpy as np

from opconform import Array, Expected

from .checks import broadcasting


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
