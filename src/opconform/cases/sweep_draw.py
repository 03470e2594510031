"""Draws arguments to a sketch: a given shape, some choices pinned, and attributes that cover new ground."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

from opconform.cases.attribute_tally import AttributeTally, Pick
from opconform.cases.sketch import ShapeSpace, Sketch, small_shape
from opconform.draw import LARGEST_SIZE, LONGEST, Draw, Unfit
from opconform.dtypes import Shape

T = TypeVar("T")


class SweepDraw(Draw):
    def __init__(
        self,
        sketch: Sketch,
        dtype: str,
        rng: np.random.Generator,
        usual_rank: int,
        space: ShapeSpace,
        tally: AttributeTally | None,
    ) -> None:
        self.dtype, self.rng = dtype, rng
        self.picks: dict[Pick, Any] = {}
        self.unused_pins = set(sketch.pins)
        self._has_focused = False
        self._sketch, self._usual_rank, self._space, self._tally = sketch, usual_rank, space, tally

    def pick(self, label: str, options: Sequence[T]) -> T:
        if option_of := self._sketch.option_of:
            option = options[option_of(len(self.picks), len(options))]
        elif self._tally:
            option = self._tally.best(label, options, self.rng)
        else:
            option = options[(int(self.rng.integers(len(options))) + self._sketch.turn) % len(options)]
        self.picks[label, repr(option)] = option
        return option

    def variant(self, label: str, options: Sequence[T], in_every_dtype: int = 0) -> T:
        self._space.options.setdefault(label, (options, in_every_dtype))
        return options[self._pinned(label, 0)]

    def size(self, label: str, least: int = 0, most: int = LARGEST_SIZE) -> int:
        self._space.sizes.setdefault(label, (least, most))
        most = self._sketch.pins[label] if label == self._sketch.uncapped else most
        return max(least, min(most, self._pinned(label, int(self.rng.integers(2, 6)))))

    def shape(self, ranks: tuple[int, int] = (0, 6), most: int = LONGEST) -> Shape:
        self._space.ranks, self._space.longest = self._space.ranks or range(ranks[0], ranks[1] + 1), most
        shape = self._sketch.shape
        if shape is None:
            shape = small_shape(min(max(self._usual_rank, ranks[0]), ranks[1]))
        if not ranks[0] <= len(shape) <= ranks[1]:
            raise Unfit
        return tuple(min(length, most) for length in shape)

    def axis(self, label: str, rank: int) -> int:
        focus = self._focus(rank)
        return super().axis(f"{label} of {rank}", rank) if focus is None else focus

    def axes(self, label: str, rank: int, optional: bool = False) -> int | tuple[int, ...] | None:
        self._space.has_axes = True
        if self._sketch.every_axis and rank:
            return None if optional else tuple(range(rank))
        focus = self._focus(rank)
        return super().axes(f"{label} of {rank}", rank, optional) if focus is None else focus

    def _focus(self, rank: int) -> int | None:
        """Only the first axis argument is focused: a second one must often differ."""
        self._space.has_axis = True
        focus = self._sketch.focus
        if focus is None or self._has_focused or not -rank <= focus < rank:
            return None
        self._has_focused = True
        return focus

    def _pinned(self, label: str, otherwise: int) -> int:
        self.unused_pins.discard(label)
        return int(self._sketch.pins.get(label, otherwise))
