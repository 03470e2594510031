"""Draws arguments to a plan: a given shape, some choices pinned, and attributes that cover new ground."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from opconform.cases.depths import Depth
from opconform.draw import LONGEST, Draw, Unfit
from opconform.dtypes import Shape

T = TypeVar("T")
Choice = tuple[str, str]


@dataclass(frozen=True)
class Plan:
    name: str
    depth: Depth
    shape: Shape | None = None  # by default a small one
    focus: int | None = None  # the axis that axis arguments name
    pins: dict[str, Any] = field(default_factory=dict)  # sizes, and the positions of variants, by label
    every_axis: bool = False  # whether an argument that may name several axes names them all
    repeats: str = ""  # the plan whose random choices this one starts from
    again: int = 0  # by how many options each attribute moves on from those
    covers: bool = False  # whether its attributes count as tested; on a zero-size tensor they hardly are


@dataclass
class Knobs:
    """What an op's arguments let a plan set, as learnt by drawing them."""

    ranks: tuple[int, int] | None = None
    most: int = LONGEST
    sizes: dict[str, tuple[int, int]] = field(default_factory=dict)
    variants: dict[str, tuple[Sequence[Any], int]] = field(default_factory=dict)
    has_axis: bool = False
    has_axes: bool = False


class Coverage:
    """The attribute values that cases have had: in `pairs`, or else only the words, flags and None, singly."""

    def __init__(self, pairs: bool) -> None:
        self._pairs = pairs
        self._seen: set[tuple[Choice, ...]] = set()
        self._uses: Counter[Choice] = Counter()

    def best(self, label: str, options: Sequence[T], earlier: dict[Choice, Any], rng: np.random.Generator) -> T:
        def merit(index: int) -> tuple[int, int]:
            choice = (label, repr(options[index]))
            return len(self._goals(choice, options[index], earlier) - self._seen), -self._uses[choice]

        option = options[max(map(int, rng.permutation(len(options))), key=merit)]
        self._uses[label, repr(option)] += 1
        return option

    def add(self, choices: dict[Choice, Any]) -> bool:
        """Whether they cover anything new."""
        goals = {goal for choice, value in choices.items() for goal in self._goals(choice, value, choices)}
        is_new = not goals <= self._seen
        self._seen |= goals
        return is_new

    def _goals(self, choice: Choice, value: Any, others: dict[Choice, Any]) -> set[tuple[Choice, ...]]:
        if self._pairs:
            return {(choice,), *(tuple(sorted((choice, other))) for other in others)}
        return {(choice,)} if isinstance(value, str | bool | None) else set()


def small_shape(rank: int) -> Shape:
    return (2, 3, 2, 2, 3, 5)[6 - rank :] if rank != 3 else (2, 3, 5)


class PlannedDraw(Draw):
    def __init__(
        self, plan: Plan, dtype: str, rng: np.random.Generator, usual_rank: int, knobs: Knobs, coverage: Coverage | None
    ) -> None:
        self.dtype, self.rng = dtype, rng
        self.choices: dict[Choice, Any] = {}
        self.unused_pins = set(plan.pins)
        self._has_focused = False
        self._plan, self._usual_rank, self._knobs, self._coverage = plan, usual_rank, knobs, coverage

    def pick(self, label: str, options: Sequence[T]) -> T:
        if self._coverage:
            option = self._coverage.best(label, options, self.choices, self.rng)
        else:
            option = options[(int(self.rng.integers(len(options))) + self._plan.again) % len(options)]
        self.choices[label, repr(option)] = option
        return option

    def variant(self, label: str, options: Sequence[T], in_every_dtype: int = 0) -> T:
        self._knobs.variants.setdefault(label, (options, in_every_dtype))
        return options[self._pinned(label, 0)]

    def size(self, label: str, least: int = 0, most: int = 1031) -> int:
        self._knobs.sizes.setdefault(label, (least, most))
        return max(least, min(most, self._pinned(label, int(self.rng.integers(2, 6)))))

    def shape(self, ranks: tuple[int, int] = (0, 6), most: int = LONGEST) -> Shape:
        self._knobs.ranks, self._knobs.most = self._knobs.ranks or ranks, most
        shape = self._plan.shape
        if shape is None:
            shape = small_shape(min(max(self._usual_rank, ranks[0]), ranks[1]))
        if not ranks[0] <= len(shape) <= ranks[1]:
            raise Unfit
        return tuple(min(length, most) for length in shape)

    def axis(self, label: str, rank: int) -> int:
        focus = self._focus(rank)
        return super().axis(f"{label} of {rank}", rank) if focus is None else focus

    def axes(self, label: str, rank: int, optional: bool = False) -> int | tuple[int, ...] | None:
        self._knobs.has_axes = True
        if self._plan.every_axis and rank:
            return None if optional else tuple(range(rank))
        focus = self._focus(rank)
        return super().axes(f"{label} of {rank}", rank, optional) if focus is None else focus

    def _focus(self, rank: int) -> int | None:
        """Only the first axis argument is focused: a second one must often differ."""
        self._knobs.has_axis = True
        focus = self._plan.focus
        if focus is None or self._has_focused or not -rank <= focus < rank:
            return None
        self._has_focused = True
        return focus

    def _pinned(self, label: str, otherwise: int) -> int:
        self.unused_pins.discard(label)
        return int(self._plan.pins.get(label, otherwise))
