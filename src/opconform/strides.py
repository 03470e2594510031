"""Rebuilds a tensor's strides from the three views that an adapter has: slices, a permutation and a broadcast."""

import math
from dataclasses import dataclass

import numpy as np

from opconform.dtypes import Array, Shape
from opconform.layouts import FILLER, LAYOUTS, View

MOST_ROWS_BEFORE = 16  # of the offset along the outermost axis, which may be far into a buffer that many tensors share


@dataclass(frozen=True)
class Strides:
    """In elements. Its `name` serves wherever that of a layout does."""

    steps: tuple[int, ...]
    offset: int = 0

    @property
    def name(self) -> str:
        return f"strides {','.join(map(str, self.steps))}+{self.offset}"

    @classmethod
    def named(cls, name: str) -> "Strides":
        steps, _, offset = name.removeprefix("strides ").partition("+")
        return cls(tuple(map(int, steps.split(","))), int(offset))

    def plan(self, shape: Shape) -> "Plan | None":
        """None if elements overlap, as in a sliding window."""
        lengths = [1 if step == 0 else length for length, step in zip(shape, self.steps, strict=True)]
        # Outermost first. An axis of one element may have any stride, and keeps its place if the others do.
        order = sorted(range(len(shape)), key=lambda axis: -self.steps[axis])
        if (long := [axis for axis in order if lengths[axis] > 1]) == sorted(long):
            order.sort()
        base, index, outer, rest = [1] * len(shape), [slice(None)] * len(shape), 0, self.offset
        for axis in long or order[-1:]:
            step = self.steps[axis] if long else 1
            unit = math.gcd(step, outer) if long[-1:] not in ([], [axis]) else 1
            (start, rest), every = divmod(rest, unit), step // unit
            span = (lengths[axis] - 1) * every + 1
            if outer and span > outer // unit:
                return None
            start = min(start % (outer // unit), outer // unit - span) if outer else start % MOST_ROWS_BEFORE
            base[order.index(axis)], outer = outer // unit or start + span, unit
            if base[order.index(axis)] > lengths[axis]:
                index[order.index(axis)] = slice(start, start + span, every)
        return Plan(shape, tuple(lengths), tuple(order), tuple(base), tuple(index))


@dataclass(frozen=True)
class Plan:
    shape: Shape
    lengths: Shape  # with 1 for an axis that is broadcast
    order: tuple[int, ...]  # of the axes in memory
    base: Shape
    index: tuple[slice, ...]  # into the base

    @property
    def views(self) -> dict[str, View]:
        """In the order in which they are taken, each by the name of the layout that is most like it."""
        views, rank = {}, len(self.shape)
        if gaps := [axis for axis, part in enumerate(self.index) if part != slice(None)]:
            views["sliced" if gaps[-1] or self.index[0].step > 1 else "offset"] = View(index=self.index)
        if self.order != tuple(range(rank)):
            is_channels_last = rank > 3 and self.order == (0, *range(2, rank), 1)
            permute = tuple(map(self.order.index, range(rank)))
            views["channels-last" if is_channels_last else "transposed"] = View(permute=permute)
        return views | ({"broadcast": View(broadcast=self.shape)} if self.lengths != self.shape else {})

    def stored(self, array: Array) -> Array:
        base = np.empty(self.base, array.dtype)
        if base.size > math.prod(self.lengths):
            base[...] = np.array(FILLER).astype(array.dtype)
        base[self.index] = array[tuple(map(slice, self.lengths))].transpose(self.order)
        return base


def laid_out(array: Array, layout: str | None) -> tuple[Array, list[View]]:
    """A dense array, and the views of it to take in turn. `layout` is one of the `LAYOUTS`, or names strides."""
    if not layout:
        return array, []
    if layout in LAYOUTS:
        base, view = LAYOUTS[layout].build(array)
        return base, [view]
    plan = Strides.named(layout).plan(array.shape)
    assert plan
    return plan.stored(array), list(plan.views.values())
