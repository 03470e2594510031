"""The derivatives of an op that only moves elements: numbers that are sent through it show where each goes."""

from collections.abc import Sequence

import numpy as np

from opconform.dtypes import Array
from opconform.judge.derivatives.point import Point, flat
from opconform.rounded import Rounded


def sources_of(point: Point) -> list[Array] | None:
    """For each element of each output, its place among all the inputs' elements, or -1 for a constant.

    None for any other op, such as one whose values decide where they go.
    """
    if point.spec.model.accuracy.kind != "copied" or point.spec.derivative:
        return None
    elements = flat(point.inputs)
    once, twice = _numbered(point), _numbered(point, factor=2)
    sources = []
    for traced, doubled, value in zip(once.values(), twice.values(), point.values(), strict=True):
        if traced.shape != value.shape:
            return None
        is_moved = (doubled == 2 * traced) & np.isin(traced, flat(once.inputs))
        sources.append(np.where(is_moved, traced.real, 0).astype(int) - 1)
        if not np.array_equal(np.where(is_moved, np.append(elements, 0)[sources[-1]], doubled), value, equal_nan=True):
            return None
    return sources


def pull_back(point: Point, sources: list[Array], cotangents: Sequence[Array]) -> list[Rounded]:
    sums = Rounded.exact(flat(cotangents), point.row).scattered(flat(sources), flat(point.inputs).shape)
    return [sums[at] for at in _places(point)]


def push_forward(point: Point, sources: list[Array], tangents: Sequence[Array]) -> list[Rounded]:
    """An element that may come from several places has no one tangent, even where they hold the same value."""
    moved = (Rounded.exact(np.append(flat(tangents), 0)[each], point.row) for each in sources)
    return [each.where(~several, np.nan) for each, several in zip(moved, _numbered(point).undecided(), strict=True)]


def _numbered(point: Point, factor: int = 1) -> Point:
    elements = flat(point.inputs)
    numbers = factor * np.arange(1, elements.size + 1).astype(elements.dtype)
    return point.at([numbers[at] for at in _places(point)])


def _places(point: Point) -> list[Array]:
    ends = np.cumsum([x.size for x in point.inputs])
    return [np.arange(end - x.size, end).reshape(x.shape) for end, x in zip(ends, point.inputs, strict=True)]
