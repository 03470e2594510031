"""Reductions, their running forms, and sorting."""

import math
from dataclasses import replace

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import Axes, accumulator
from opconform.rounded import FEW_TERMS

from .parts import direction, magnitude, numbered, root_mean_square, share_of_extreme, shifted, unreduced


def sum(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    return unreduced(g, x, axis)


def nansum(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    return unreduced(g, x, axis).where(~np.isnan(x.value), 0)


def mean(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    return unreduced(g, x, axis).scaled(1 / np.float64(_count(x, axis))).widened(3)


def cumulative_sum(g: Rounded, axis: int) -> Rounded:
    return g.added(lambda g: _from_the_end(np.add, g, axis), _from_the_end(np.add, np.ones(g.shape), axis))


def prod(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    """From the saved result, as result / x."""
    is_zero = x.value == 0
    others = np.prod(np.where(is_zero, 1, x.value), axis, keepdims=True)
    slope = _product(others, x, _count(x, axis)) / x.where(~is_zero, 1)
    return unreduced(g, x, axis) * slope.where(is_zero.sum(axis, keepdims=True) == is_zero, 0)


def cumulative_prod(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """The first zero has the gradient that a 1 would have, and what follows it has none."""
    zeros, counts = np.cumsum(x.value == 0, axis), np.cumsum(np.ones(x.shape), axis)
    is_first_zero = (x.value == 0) & (zeros == 1)
    usual, without = (
        cumulative_sum(g * _product(np.cumprod(factors, axis), x, counts), axis)
        for factors in (x.value, np.where(is_first_zero, 1, x.value))
    )
    return (usual / x).where(zeros == 0, without.where(is_first_zero, 0))


def max(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    is_largest = x.value == x.value.max(axis, keepdims=True, initial=-np.inf)
    return unreduced(g, x, axis) * share_of_extreme(x, is_largest, is_largest.sum(axis, keepdims=True))


def min(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    return max(g, -x, axis)


def var(g: Rounded, x: Rounded, axis: Axes, correction: float) -> Rounded:
    return unreduced(g, x, axis).scaled(2 / _freedom(x, axis, correction)).widened(3) * _centred(x, axis)


def std(g: Rounded, x: Rounded, axis: Axes, correction: float) -> Rounded:
    centred, freedom = _centred(x, axis), _freedom(x, axis, correction)
    deviation = root_mean_square(centred, axis).scaled(np.sqrt(_count(x, axis) / freedom))
    return unreduced(g, x, axis).scaled(1 / freedom).widened(3) * (centred / deviation)


def vector_norm(g: Rounded, x: Rounded, axis: Axes, ord: float) -> Rounded:
    g, size = unreduced(g, x, axis), magnitude(x)
    if ord in (0, 1):
        return g * direction(x) * ord
    if math.isinf(ord):
        return max(g, size if ord > 0 else -size, axis) * direction(x)
    unit = size.value.max(axis, keepdims=True, initial=0)
    norm = size.scaled(1 / unit).map(lambda x: np.abs(x) ** ord).sum(axis).map(lambda x: x ** (1 / ord)).scaled(unit)
    slope = (size / norm.widened(1)).map(lambda x: np.abs(x) ** (ord - 1))
    # The exponents are rounded too, unless they are halves.
    return (g * direction(x) * slope).widened((ord != 2) * ord * np.abs(np.log(norm.value)))


def logsumexp(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    """From the saved result, as exp(x - result)."""
    below = shifted(x, axis)
    logarithm = below.map(np.exp).sum(axis).map(np.log)
    result = logarithm + Rounded.exact(x.value.max(axis, keepdims=True, initial=-np.inf), x.row)
    return unreduced(g, x, axis) * replace(x - result, value=below.value - logarithm.value).map(np.exp)


def logcumsumexp(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """The sum of g * exp(x - result) over all later results, which kernels also take in logarithms."""
    result = np.logaddexp.accumulate(x.value, axis)
    rising, falling = (
        np.exp(x.value + _from_the_end(np.logaddexp, np.log(np.maximum(side * g.value, 0)) - result, axis))
        for side in (1, -1)
    )
    length = x.shape[axis]
    slip = (4 * x.row.eps + length / 2 * accumulator(x.row.name).eps) * (np.abs(result) + math.log1p(length) + 2)
    size = rising + falling
    error = size * np.expm1(slip + 2 * x.row.eps * np.abs(x.value))
    return Rounded(rising - falling, x.row, size, error).widened(1)


def sort(g: Rounded, x: Rounded, axis: int, descending: bool) -> Rounded:
    return top_k(g, x, x.shape[axis], axis, descending)


def top_k(g: Rounded, x: Rounded, k: int, axis: int, largest: bool) -> Rounded:
    order = np.argsort(-x.value if largest else x.value, axis)
    return g.scattered(np.take_along_axis(numbered(x.shape), np.take(order, np.arange(k), axis), axis), x.shape)


def _count(x: Rounded, axis: Axes) -> int:
    return int(np.sum(np.broadcast_to(1, x.shape), axis).max(initial=0))


def _freedom(x: Rounded, axis: Axes, correction: float) -> Array:
    return np.asarray(_count(x, axis) - correction, float)


def _centred(x: Rounded, axis: Axes) -> Rounded:
    """Differentiating the mean too subtracts the mean of these, which is zero only in exact arithmetic."""
    centred = x - x.mean(axis)
    centred = replace(centred, size=np.abs(centred.value))  # no right formula lets x itself cancel any further
    return centred - centred.mean(axis)


def _product(value: Array, x: Rounded, factors: Array | int) -> Rounded:
    """A few factors may each be rounded to the dtype."""
    roundings = np.minimum(factors, FEW_TERMS) / 2 + factors * accumulator(x.row.name).eps / x.row.eps
    return Rounded.exact(value, x.row).widened(1 + roundings * (1 + np.iscomplexobj(value)))


def _from_the_end(combine: np.ufunc, x: Array, axis: int) -> Array:
    return np.flip(combine.accumulate(np.flip(x, axis), axis), axis)
