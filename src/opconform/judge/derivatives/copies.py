"""The derivatives of an op that only moves elements: numbers that are sent through it show where each goes."""

from collections.abc import Sequence

import numpy as np

from opconform.dtypes import Array
from opconform.judge.derivatives.point import Point
from opconform.rounded import Rounded


def pull_back(point: Point, cotangents: Sequence[Array]) -> list[Rounded]:
    sources, flat = (np.concatenate([each.ravel() for each in arrays]) for arrays in (_sources(point), cotangents))
    starts = _starts(point)
    sums = Rounded.exact(flat, point.row).scattered(sources, (starts[-1],))
    return [sums[start : start + x.size].reshape(*x.shape) for start, x in zip(starts, point.inputs, strict=False)]


def push_forward(point: Point, tangents: Sequence[Array]) -> list[Rounded]:
    flat = np.concatenate([*(tangent.ravel() for tangent in tangents), [0]])
    return [Rounded.exact(flat[sources], point.row) for sources in _sources(point)]


def _starts(point: Point) -> list[int]:
    return [0, *np.cumsum([x.size for x in point.inputs]).tolist()]


def _sources(point: Point) -> list[Array]:
    """For each element of each output, its place among all the inputs' elements; -1 for a constant."""
    pairs = zip(_starts(point), point.inputs, strict=False)
    numbers = [(start + 1 + np.arange(x.size)).reshape(x.shape).astype(x.dtype) for start, x in pairs]
    once, twice = (point.at([factor * each for each in numbers]).values() for factor in (1, 2))
    return [
        np.where(b == 2 * a, np.nan_to_num(a.real, posinf=0, neginf=0), 0).astype(int) - 1
        for a, b in zip(once, twice, strict=True)
    ]
