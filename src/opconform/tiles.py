"""A large tensor that is made from a small one, its *tile*; and a tile that stands for a large result."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from opconform.dtypes import Array, Shape, widen


@dataclass(frozen=True)
class Axis:
    """The tile repeats along it, unless it has `picks`: the one place of each of the tile's slices."""

    length: int
    period: int
    picks: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Tiling:
    shape: Shape
    axes: tuple[Axis, ...]  # those of the shape, or of another with as many elements
    filler: float = 0  # between the picks

    @property
    def periods(self) -> Shape:
        return tuple(axis.period for axis in self.axes)

    @property
    def lengths(self) -> Shape:
        return tuple(axis.length for axis in self.axes)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def stand_in(self, tile: Array) -> Array:
        """Has the shape and the dtype of the large tensor, and takes no memory."""
        return tile if tile.shape == self.shape else np.broadcast_to(np.zeros((), tile.dtype), self.shape)

    def spread(self, tile: Array) -> Array:
        if self.periods == self.lengths:
            return tile.reshape(self.shape)
        whole = np.empty(self.lengths, tile.dtype)
        if any(axis.picks for axis in self.axes):
            whole[...] = np.array(self.filler).astype(tile.dtype)
        whole[np.ix_(*(axis.picks or range(axis.period) for axis in self.axes))] = tile
        filled = [slice(None if axis.picks else axis.period) for axis in self.axes]
        for at, axis in reversed(list(enumerate(self.axes))):
            filled[at], done = slice(None), axis.length if axis.picks else axis.period
            along = np.moveaxis(whole[tuple(filled)], at, 0)
            while more := min(done, axis.length - done):
                along[done : done + more], done = along[:more], done + more
        return whole.reshape(self.shape)

    def farthest(self, whole: Array, right: Array) -> tuple[Array, Array]:
        """A tile of the elements that are farthest from the `right` tile, among their repeats; and their flat indices.

        If these are within their bounds, then so is every repeat.
        """
        whole = whole.reshape(self.lengths)
        for at, axis in enumerate(self.axes):
            whole = np.take(whole, axis.picks, at) if axis.picks else _cut_if_alike(whole, at, axis.period)
        first = whole[_index(map(slice, self.periods))]
        worst, distance, shifts = first.copy(), _distance(first, right), np.zeros(first.shape, np.int64)
        steps = [math.prod(self.lengths[at + 1 :]) for at in range(len(self.axes))]
        for block in product(*map(_blocks, whole.shape, self.periods)):
            values = whole[_index(block)]
            part = _index(map(slice, values.shape))
            if values.tobytes() != first[part].tobytes():
                theirs = _distance(values, right[part])
                is_worse = theirs > distance[part]
                worst[part][is_worse], distance[part][is_worse] = values[is_worse], theirs[is_worse]
                shifts[part][is_worse] = sum(each.start * step for each, step in zip(block, steps, strict=True))
        indices = np.ix_(*(axis.picks or range(axis.period) for axis in self.axes))
        return worst, np.asarray(shifts + sum(index * step for index, step in zip(indices, steps, strict=True)))


def _cut_if_alike(array: Array, axis: int, period: int) -> Array:
    """Along most axes all repeats have the same bits, and then the first stands for them."""
    along = np.moveaxis(array, axis, 0)
    bits = along.view(f"u{array.itemsize}") if array.itemsize <= 8 else along
    is_alike = np.array_equal(bits[period:], bits[: len(bits) - period])
    return np.moveaxis(along[:period], 0, axis) if is_alike else array


def _index(slices: Iterable[slice]) -> Any:
    """That gives a view even at rank 0."""
    return *slices, ...


def _blocks(length: int, period: int) -> list[slice]:
    return [slice(start, start + period) for start in range(0, length, period or 1)]


@np.errstate(all="ignore")
def _distance(values: Array, right: Array) -> Array:
    """Not zero between large integers, which float64 may round to the same."""
    values, right = widen(values), widen(right)
    apart = np.nan_to_num(np.abs(values * 1.0 - right * 1.0), nan=np.inf, posinf=np.inf)
    is_same = (values == right) | ((values != values) & (right != right))
    return np.where(is_same, 0.0, np.maximum(apart, np.finfo(float).tiny))
