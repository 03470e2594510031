"""The derivatives of a borrowed reference, by its own framework's autodiff in float64."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import numpy as np

from opconform.dtypes import Array
from opconform.expected import Invalid, Unspecified
from opconform.judge.derivatives import differences
from opconform.judge.derivatives.point import Point
from opconform.rounded import Rounded
from opconform.spec.borrowed import Derivative, NoForwardRule

USUAL_TIMES = 4.0  # the function's own error, where the spec's accuracy is of another kind
KINKS = 2  # a few steps meet only some of the ways in which the kinks under one gradient may fall


def applies(point: Point) -> bool:
    return bool(point.spec.borrowed) and not point.spec.derivative and not point.spec.departure


def pull_back(point: Point, cotangents: Sequence[Array]) -> list[Rounded]:
    return _derivatives(point, "reverse", cotangents, point.inputs)


def push_forward(point: Point, tangents: Sequence[Array]) -> list[Rounded]:
    with suppress(NoForwardRule):
        return _derivatives(point, "forward", tangents, [output.value for output in point.outputs])
    return differences.push_forward(point, tangents)


def _derivatives(
    point: Point, way: Literal["reverse", "forward"], seeds: Sequence[Array], like: Sequence[Array]
) -> list[Rounded]:
    function, times = point.spec.borrowed, point.spec.model.accuracy.times or USUAL_TIMES
    assert function
    asked = Derivative(way, tuple(point.wrt), tuple(output.index for output in point.outputs), seeds)
    try:
        values = function.exact(point.args, asked)
        if not point.given:  # a step beside the case, of which only the values count
            return [Rounded.exact(value, point.row) for value in values]
        parts = zip(values, function.own_errors(point.given, asked), function.jumps(point.args, asked), strict=True)
    except (Invalid, Unspecified):
        return [Rounded.exact(np.full(each.shape, np.nan), point.row) for each in like]
    return [Rounded(value, point.row, np.abs(value), times * error, KINKS * jump) for value, error, jump in parts]
