"""Products with the Jacobian, by the best method that an op admits: autodiff, a formula, copies or differences."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import add

import numpy as np

from opconform.dtypes import Array
from opconform.judge.derivatives import autodiff, copies, differences, formula
from opconform.judge.derivatives.point import Point
from opconform.rounded import Rounded
from opconform.spec.catalog import Spec

MOST_ROWS = 32  # of a Jacobian that are worked out one by one


def reaches_extremes(spec: Spec) -> bool:
    """Whether its derivative can be found beside a tiny or a huge input."""
    return bool(spec.derivative) or spec.model.elementwise


def pull_back(point: Point, cotangents: Sequence[Array]) -> list[Rounded]:
    """The gradient of the real part of the sum of conj(cotangent) * output: d/d(real) + i d/d(imag)."""
    if autodiff.applies(point):
        return autodiff.pull_back(point, cotangents)
    sources = copies.sources_of(point)
    gradients = copies.pull_back(point, sources, cotangents) if sources else _still_broadcast(point, cotangents)
    pairs = zip(gradients, point.inputs, strict=True)
    return [(each if np.iscomplexobj(x) else each.moved(np.real)).summed_to(x.shape) for each, x in pairs]


def push_forward(point: Point, tangents: Sequence[Array], by_rows: bool = True) -> list[Rounded]:
    """The derivative of each output along the tangents. Rows hold at any scale, but each costs a backward pass."""
    if autodiff.applies(point):
        pushed = autodiff.push_forward(point, tangents)
    elif sources := copies.sources_of(point):
        pushed = copies.push_forward(point, sources, tangents)
    elif point.spec.model.elementwise:
        pushed = [_of_each_element(point, tangents)]
    elif point.spec.derivative and by_rows:
        pushed = [_by_rows(point, at, tangents) for at in range(len(point.outputs))]
    else:
        pushed = differences.push_forward(point, tangents)
    if point.spec.tangent:
        pushed = [replace(each, value=formula.tangent(point, tangents)) for each in pushed]
    return [each.where(~output.rough, np.nan) for each, output in zip(pushed, point.outputs, strict=True)]


def _still_broadcast(point: Point, cotangents: Sequence[Array]) -> list[Rounded]:
    return (formula.pull_back if point.spec.derivative else differences.pull_back)(point, cotangents)


def _of_each_element(point: Point, tangents: Sequence[Array]) -> Rounded:
    value = point.outputs[0].value

    def part(unit: complex) -> Rounded:
        slopes = _still_broadcast(point, [np.full(value.shape, unit)])
        return reduce(add, (_term(*pair) for pair in zip(slopes, tangents, strict=True)))

    return part(1.0) + part(1j).scaled(np.array(1j)) if np.iscomplexobj(value) else part(1.0)


def _by_rows(point: Point, at: int, tangents: Sequence[Array]) -> Rounded:
    value = point.outputs[at].value
    parts = np.full((4, value.size), np.nan, value.dtype)
    for row in differences.sample_of(value.size, MOST_ROWS):
        parts[:, row] = 0
        for unit in (1.0, 1j) if np.iscomplexobj(value) else (1.0,):
            seeds = [np.zeros(output.value.shape, output.value.dtype) for output in point.outputs]
            seeds[at].flat[row] = unit
            total = reduce(
                add, (_term(*pair).sum().reshape() for pair in zip(pull_back(point, seeds), tangents, strict=True))
            )
            parts[:, row] += unit * total.value, total.size, total.error, total.doubt
    exact, size, error, doubt = (part.reshape(value.shape) for part in parts)
    return Rounded(exact, point.row, size.real, error.real, doubt.real)


def _term(gradient: Rounded, tangent: Array) -> Rounded:
    """What a tangent adds to the part of an output whose gradient this is."""
    product = gradient * Rounded.exact(np.conj(tangent), gradient.row)
    return replace(product, value=product.value.real)
