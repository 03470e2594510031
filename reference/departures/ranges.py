"""Derivatives with a step that leaves the dtype's range long before the result does.

Each is the right formula with one term times a *share*: that step as the framework stores it, over its exact value.
A share is 1 inside the range, and 0 or infinite outside it.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import Row, accumulator, round_to, widen

from .. import binary, directions, normalization, optimizer, unary
from ..derivatives import binary as binary_formulas
from ..derivatives import directions as direction_formulas
from ..derivatives import normalization as norm_formulas
from ..derivatives import optimizer as optimizer_formulas
from ..derivatives import unary as unary_formulas
from ..derivatives.parts import Function, Gradients, backward_of, direction, magnitude


def _rounded(step: Array, row: Row) -> Array:
    return widen(round_to(step, row.name))


def _flushed(step: Array, row: Row) -> Array:
    """As XLA and TensorFlow store it on a CPU."""
    return np.where(np.abs(step) < row.smallest_kept, 0, _rounded(step, row))


def _share(base: Rounded, of: Callable[[Array], Array]) -> Rounded:
    """Either side of a limit is right for a base that lies within a rounding of it."""
    share = magnitude(base).widened(1).map(of)
    return share.where(~(np.abs(share.value - 1) + share.error < 8 * base.row.eps), 1)


def _is_whole(share: Rounded) -> Array:
    return np.asarray((share.value == 1) & (share.error == 0) & (share.doubt == 0))


def _times(term: Rounded | None, share: Rounded) -> Rounded:
    """A whole share adds no rounding, so that inside the range a formula admits only what the right one does."""
    assert term
    return term.where(_is_whole(share), term * share).where(~np.isinf(share.value), np.inf)


# A quotient, whose derivative has the square of the divisor


def _dividing_by_the_square(divisor: Rounded, store: Callable[[Array, Row], Array]) -> Rounded:
    return _share(divisor, lambda size: size / store(size * size, divisor.row) * size)


def _times_the_inverse_square(divisor: Rounded, g: Array) -> Rounded:
    """The power is stored, and then its product with the cotangent."""
    row, weight = divisor.row, np.where(g == 0, 1, g)
    return _share(
        divisor, lambda size: _flushed(weight * _flushed(1 / _flushed(size**2, row), row), row) * size * size / weight
    )


@backward_of(binary.divide)
def divide_by_an_inverse_square(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    by_x, by_y = binary_formulas.divide(g, x, y)
    return by_x, _times(by_y, _times_the_inverse_square(y, g.value))


def _addcdiv(share: Rounded, g: Rounded, tensor1: Rounded, tensor2: Rounded, value: float) -> Gradients:
    *others, of_divisor = optimizer_formulas.addcdiv(g, tensor1, tensor2, value)
    return *others, _times(of_divisor, share)


@backward_of(optimizer.addcdiv)
def addcdiv_by_an_inverse_square(g: Rounded, tensor1: Rounded, tensor2: Rounded, value: float) -> Gradients:
    return _addcdiv(_times_the_inverse_square(tensor2, g.value), g, tensor1, tensor2, value)


@backward_of(optimizer.addcdiv)
def addcdiv_over_a_square(g: Rounded, tensor1: Rounded, tensor2: Rounded, value: float) -> Gradients:
    return _addcdiv(_dividing_by_the_square(tensor2, _rounded), g, tensor1, tensor2, value)


@backward_of(directions.normalize)
def normalize_by_an_inverse_square(g: Rounded, x: Rounded, p: int, axis: int, eps: float) -> Rounded:
    def floor(norm: Rounded, eps: float) -> Rounded:
        return (norm - eps).step() * _times_the_inverse_square(norm, np.ones(()))

    return direction_formulas.normalize(g, x, p, axis, eps, floor)


@backward_of(binary.atan2)
def atan2_over_a_sum_of_squares(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    total = _rounded(_rounded(x.value**2, g.row) + _rounded(y.value**2, g.row), g.row)
    radius = np.hypot(x.value, y.value)
    share = _share(Rounded.exact(radius, g.row), lambda radius: radius / total * radius)
    return tuple(_times(each, share) for each in binary_formulas.atan2(g, x, y))


@backward_of(unary.digamma)
def digamma_from_an_inverse_square(g: Rounded, x: Rounded) -> Rounded:
    share = _share(x, lambda size: _rounded(1 / size / size, g.row) * size * size)
    return _times(unary_formulas.digamma(g, x), share.where(x.value > 1, 1))


# hypot as larger * root, where root = sqrt(1 + ratio^2) and ratio = smaller / larger


def _hypot(
    g: Rounded, x: Rounded, y: Rounded, is_x_larger: Array, of_smaller: Rounded, of_larger: Rounded
) -> Gradients:
    """From the shares of the two terms that go through the ratio."""
    ratio = Rounded.exact(np.minimum(np.abs(x.value), np.abs(y.value)), g.row) / _larger(x, y)
    root = (1 + ratio * ratio).map(np.sqrt)
    by_larger, by_smaller = root - ratio * ratio / root * of_larger, ratio / root * of_smaller
    by_x, by_y = by_larger.where(is_x_larger, by_smaller), by_smaller.where(is_x_larger, by_larger)
    pairs = zip(binary_formulas.hypot(g, x, y), (g * direction(x) * by_x, g * direction(y) * by_y), strict=True)
    return tuple(right and right.where(_is_whole(of_smaller) & _is_whole(of_larger), wrong) for right, wrong in pairs)


def _larger(x: Rounded, y: Rounded) -> Rounded:
    return Rounded.exact(np.maximum(np.abs(x.value), np.abs(y.value)), x.row)


@backward_of(binary.hypot)
def hypot_by_an_inverse_square(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    """A tie divides both slopes evenly. The maximum selects by a product, so an infinite slope spoils the other."""
    share = _times_the_inverse_square(_larger(x, y), np.ones(()))
    spoiled, a, b = share.where(np.isinf(share.value), 1), np.abs(x.value), np.abs(y.value)
    pairs = zip(_hypot(g, x, y, a >= b, spoiled, share), _hypot(g, x, y, a > b, spoiled, share), strict=True)
    return tuple(
        one and other and one.where((a != b) | _is_whole(share), (one + other).scaled(0.5)) for one, other in pairs
    )


@backward_of(binary.hypot)
def hypot_over_a_square(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    share = _dividing_by_the_square(_larger(x, y), _flushed)
    return _hypot(g, x, y, np.abs(x.value) >= np.abs(y.value), g.constant(1), share)


@backward_of(binary.hypot)
def hypot_flushing_a_cotangent(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    """That of the ratio or of its square, if the larger argument is tiny. If it is huge, the ratio's slope in it."""
    larger, least = _larger(x, y), g.row.smallest_normal
    ratio = np.minimum(np.abs(x.value), np.abs(y.value)) / larger.value
    factor = np.abs(g.value) / np.hypot(1, ratio) * np.minimum(0.5, ratio)
    of_smaller = _share(larger, lambda size: 1.0 * (size * factor >= least))
    of_larger = of_smaller * _share(larger, lambda size: 1.0 * (ratio / size >= least))
    return _hypot(g, x, y, np.abs(x.value) >= np.abs(y.value), of_smaller, of_larger)


def _flushing_a_tangent(x: Rounded, y: Rounded, power: int) -> Rounded:
    """Of a term ratio^power. That of the ratio, or of the root, is lost or not by the size of a tangent, 0.5 to 2."""
    larger = _larger(x, y).value
    term = (np.minimum(np.abs(x.value), np.abs(y.value)) / larger) ** power
    lost = np.minimum(1, 4 * x.row.smallest_normal * larger / term)
    return Rounded(1 - lost / 2, x.row, np.ones(lost.shape), lost / 2).where(lost > x.row.eps, 1)


@backward_of(binary.hypot)
def hypot_flushing_a_tangent(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    return _hypot(g, x, y, np.abs(x.value) >= np.abs(y.value), *(_flushing_a_tangent(x, y, power) for power in (1, 2)))


@backward_of(binary.hypot)
def hypot_flushing_a_tangent_and_an_inverse_square(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    shares = _flushing_a_tangent(x, y, 1), _times_the_inverse_square(_larger(x, y), np.ones(()))
    return _hypot(g, x, y, np.abs(x.value) >= np.abs(y.value), *shares)


# Norms, whose derivative has the cube of the inverse deviation


def _flushing_the_cube(deviation: Rounded) -> Rounded:
    """A factor of a half may come before the cube is stored, or after. For a tiny deviation the cube overflows."""
    half, whole = (np.cbrt(factor / deviation.row.smallest_kept) for factor in (0.5, 1))
    middle = replace(deviation.constant((whole + half) / 2), error=(whole - half) / 2)
    return (middle - deviation).step().where(deviation.value - deviation.error > deviation.row.max ** (-1 / 3), np.inf)


def _rounding_the_cube(deviation: Rounded) -> Rounded:
    """Forward mode rounds it again, as a product with each tangent."""
    row, size = accumulator(deviation.row.name), deviation.value
    share = _share(deviation, lambda size: _rounded(size**-2 / size, row) * size * size * size)
    again = share.widened(2 * row.smallest_subnormal * size * size * size * (share.value > 0) / deviation.row.eps)
    return again.where(size > np.cbrt(1 / row.smallest_normal), 1)


def _norms(share: Callable[[Rounded], Rounded]) -> SimpleNamespace:
    def departure(op: str) -> Function:
        formula = partial(getattr(norm_formulas, op), kept=lambda term, deviation: _times(term, share(deviation)))
        return backward_of(getattr(normalization, op))(formula)

    ops = "layer_norm", "rms_norm", "batch_norm", "group_norm", "instance_norm"
    return SimpleNamespace(**{op: departure(op) for op in ops})


flushing_a_cube, rounding_a_cube = _norms(_flushing_the_cube), _norms(_rounding_the_cube)


@backward_of(directions.cosine_similarity)
def cosine_flushing_a_cube(g: Rounded, x: Rounded, y: Rounded, axis: int, eps: float) -> Gradients:
    def floor(norm: Rounded, eps: float) -> Rounded:
        return (norm - eps).step() * _flushing_the_cube(norm)

    return direction_formulas.cosine_similarity(g, x, y, axis, eps, floor)
