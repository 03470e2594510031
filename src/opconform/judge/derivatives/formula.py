"""The derivatives of an op that has a formula for its backward pass, or for its tangent."""

import inspect
from collections.abc import Sequence
from functools import cache

import numpy as np

from opconform.arguments import as_sent, leaves, substitute, tensors
from opconform.dtypes import Array
from opconform.judge.derivatives.point import Point
from opconform.rounded import Rounded

_signature = cache(inspect.signature)


def pull_back(point: Point, cotangents: Sequence[Array]) -> list[Rounded]:
    """The gradients may still be broadcast. A formula has no conjugates, so they are taken here."""
    formula, row = point.spec.derivative_for(as_sent(point.args, point.spec.keywords)), point.row
    assert formula
    floats = {name: Rounded.exact(x, row) for name, x in tensors(point.args).items() if x.dtype.kind in "fc"}
    args = {name: it for name, it in substitute(point.args, floats).items() if name in _signature(formula).parameters}
    if point.spec.model.is_random and "out" in _signature(formula).parameters:
        args["out"] = point.outputs[0].value
    seeds = [
        Rounded.exact(np.where(output.rough, np.nan, np.conj(g)), point.cotangent_row)
        for output, g in zip(point.outputs, cotangents, strict=True)
    ]
    returned = formula(seeds if seeds[1:] else seeds[0], **args)
    names = point.spec.model.gradient
    gradients = dict(leaves(dict(zip(names, returned if names[1:] else [returned], strict=True)), Rounded))
    return [gradients[name].moved(np.conj) for name in point.wrt]


def tangent(point: Point, tangents: Sequence[Array]) -> Array:
    """Of the one output that is differentiated."""
    rule = point.spec.tangent
    assert rule
    moving = {name: np.zeros_like(x) for name, x in tensors(point.args).items()}
    moving |= zip(point.wrt, tangents, strict=True)
    offered = {**point.args, "input_dtype": point.dtype}
    args = {name: it for name, it in offered.items() if name in _signature(rule).parameters}
    return np.asarray(rule(moving, point.origin, **args))
