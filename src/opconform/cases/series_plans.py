"""Which series an op gets in the dynamic mode, and the arguments of their calls.

A compiler specialises on the first call that it sees, and must notice when a later one breaks what it assumed. So the
series start in different ways: from small, equal, unit and long lengths.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, leaves
from opconform.cases.case import Scope, seeded
from opconform.cases.filling import draw_arguments
from opconform.draw import LARGEST_SIZE, LONGEST, Draw, Tensor, Unfit
from opconform.dtypes import Shape

T = TypeVar("T")
Lengths = Callable[[int], Shape]
"""For so many axes, outermost first."""

MOST_NUMBERS = 6  # calls in a series of numbers, each of which may cost a compilation
# A compiler takes the first number for a constant, and the second for a variable, which the third then tests.
SCALARS = (2, 3, 4, 5, 1, 0, -1, -2, 0.5)


def _lengths(pattern: Shape, first: int | None = None, last: int | None = None) -> Lengths:
    def of(count: int) -> Shape:
        lengths = list((pattern * count)[:count])
        for axis, length in ((0, first), (-1, last)):
            if lengths and length is not None:
                lengths[axis] = length
        return tuple(lengths)

    return of


_SMALL, _OTHER = (2, 3, 5, 4), (5, 4, 3, 7)
COURSES: dict[str, list[Lengths]] = {
    "lengths": [
        _lengths(_SMALL), _lengths(_OTHER), _lengths(_SMALL, last=131), _lengths((1,)), _lengths(_SMALL, first=0),
        _lengths(_SMALL),
    ],
    "from-equal": [
        _lengths((4,)), _lengths(_OTHER), _lengths(_SMALL), _lengths(_SMALL, last=1), _lengths(_SMALL, last=0),
        _lengths(_OTHER, first=37),
    ],
    "from-one": [_lengths(_SMALL, first=length) for length in (1, 3, 33, 0, 2)],
    "from-long": [_lengths(_SMALL, last=length) for length in (1031, 5, 16, 2, 1024)],
}  # fmt: skip


@dataclass(frozen=True)
class Plan:
    name: str
    calls: Callable[[], Iterable[Args]]  # with their tensors still to be filled
    scalar: str = ""  # the tensor that is passed as a Python number

    @property
    def form(self) -> str | None:
        return f"{self.scalar}-as-scalar" if self.scalar else None


def plans(scope: Scope) -> Iterator[Plan]:
    """A series has the same calls at each level that has it."""
    model, usual = scope.spec.model, Choices(scope)
    yield Plan("lengths", partial(_along, usual, "lengths"))
    if scope.level == "smoke":
        return
    yield Plan("numbers", partial(_other_numbers, usual))
    for name, kind in model.args.items():
        if "scalar" in kind.forms:
            yield Plan(f"scalars-for-{name}", partial(_scalars, usual, name), name)
    if not scope.is_primary:
        return
    for turn, course in enumerate(list(COURSES)[1:], 1):
        yield Plan(course, partial(_along, replace(usual, turn=turn), course))
    yield Plan("structures", partial(_other_structures, usual))
    for keyword in (keyword for keyword in model.stateless_keywords if keyword not in model.mixing):
        yield Plan(f"with-{keyword}", partial(_other_numbers, replace(usual, keyword=keyword)))
    for turn, course in enumerate(COURSES if scope.level == "nightly" else (), len(COURSES)):
        yield Plan(f"more-{course}", partial(_along, replace(usual, turn=turn), course))
        yield Plan(f"more-numbers-{turn}", partial(_other_numbers, replace(usual, turn=turn)))


@dataclass(frozen=True)
class Choices:
    """All that is settled about a call but its lengths."""

    scope: Scope
    turn: int = 0  # 0 and 1 take that option of each attribute, and later turns take any
    keyword: str = ""
    pins: Mapping[str, int] = field(default_factory=dict)  # the numbers of options, by label

    def draw(self, lengths: Lengths = COURSES["lengths"][0]) -> tuple[Args | None, "_SeriesDraw"]:
        """None if the op takes no such arguments. The first pass only counts the axes."""
        args, draw = None, _SeriesDraw(self, lengths(8))
        with suppress(Unfit):
            draw_arguments(self.scope.spec, draw, self.keyword)
        with suppress(Unfit):
            draw = _SeriesDraw(self, lengths(draw.count_of_axes))
            args = draw_arguments(self.scope.spec, draw, self.keyword)
        return args, draw

    def fitting(self) -> "Choices":
        """These, or the nearest with which the op has a call."""
        nearby = (replace(self, turn=self.turn + 100 * attempt) for attempt in range(8))
        return next((each for each in nearby if each.draw()[0]), self)


class _SeriesDraw(Draw):
    """Makes the same choices whatever the lengths are."""

    def __init__(self, choices: Choices, lengths: Shape) -> None:
        self.dtype, self.rng = choices.scope.dtype, seeded(choices.scope.spec.op, choices.turn)
        self.count_of_axes = 0
        self.picks: dict[str, int] = {}  # the count of each one's options
        self.variants: dict[str, int] = {}
        self._choices, self._lengths = choices, lengths

    def pick(self, label: str, options: Sequence[T]) -> T:
        self.picks[label], turn = len(options), self._choices.turn
        number = turn if turn < 2 else int(seeded(self._choices.scope.spec.op, label, turn).integers(1000))
        return options[self._choices.pins.get(label, number) % len(options)]

    def variant(self, label: str, options: Sequence[T], in_every_dtype: int = 0) -> T:
        self.variants[label] = len(options)
        return options[self._choices.pins.get(label, 0) % len(options)]

    def size(self, label: str, least: int = 0, most: int = LARGEST_SIZE) -> int:
        return max(least, min(most, self._next_length()))

    def shape(self, ranks: tuple[int, int] = (0, 6), most: int = LONGEST) -> Shape:
        usual = 2 if self._choices.scope.spec.model.elementwise else 3
        return tuple(min(most, self._next_length()) for _ in range(min(max(usual, ranks[0]), ranks[1])))

    def axis(self, label: str, rank: int) -> int:
        """The last axis first, and then the outermost."""
        if rank == 0:
            raise Unfit
        return self.pick(label, [-1, *range(rank - 1), *range(-rank, -1)])

    def axes(self, label: str, rank: int, optional: bool = False) -> int | tuple[int, ...] | None:
        return self.axis(label, rank) if rank and self._choices.turn < 2 else super().axes(label, rank, optional)

    def _next_length(self) -> int:
        self.count_of_axes += 1
        return self._lengths[(self.count_of_axes - 1) % len(self._lengths)] if self._lengths else 2


def shapes_in(args: Args) -> list[Shape]:
    return [tensor.shape for kind in (Tensor, np.ndarray) for _, tensor in leaves(args, kind)]


def _along(choices: Choices, course: str) -> list[Args]:
    choices = choices.fitting()
    return _alike(choices.draw(lengths)[0] for lengths in COURSES[course])


def _other_numbers(choices: Choices) -> list[Args]:
    """Other multiples of each float, and then other options of each attribute."""
    choices = choices.fitting()
    first, draw = choices.draw()
    if not first:
        return []
    floats = {name: value for name, value in first.items() if type(value) is float and value}
    scaled = [first | {name: value * factor for name, value in floats.items()} for factor in (2, 0.5, 0.25)]
    calls = _alike([first, *scaled, *_with_each_option(choices, draw.picks)])
    numbers = list(map(_numbers, calls))
    distinct = [calls[numbers.index(each)] for each in dict.fromkeys(numbers)]
    return [*distinct[:MOST_NUMBERS], first] if distinct[1:] else []


def _other_structures(choices: Choices) -> list[Args]:
    """Such as the ways to broadcast, which a function that does not know its lengths must tell apart as it runs."""
    choices = choices.fitting()
    first, draw = choices.draw()
    if not first:
        return []
    others = filter(_is_small, _alike([first, *_with_each_option(choices, draw.variants)]))
    return [first, *(it for it in others if _numbers(it) == _numbers(first) and shapes_in(it) != shapes_in(first))]


def _scalars(choices: Choices, name: str) -> list[Args]:
    first, _ = choices.fitting().draw()
    if not first or not isinstance(tensor := first[name], Tensor):
        return []
    row, (low, high) = dtypes.row(tensor.dtype or choices.scope.dtype), tensor.domain or (-np.inf, np.inf)
    arrays = [np.array(number).astype(row.name) for number in SCALARS if low <= number <= high]
    return [first | {name: array} for array in arrays if array.item() in SCALARS]


def _with_each_option(choices: Choices, counts: Mapping[str, int]) -> Iterator[Args | None]:
    """One label at a time, and the labels in turn, so that a short series has some of each."""
    for number in range(min(max(counts.values(), default=0), 8)):
        for label in (label for label, count in counts.items() if number < count):
            yield replace(choices, pins={label: number}).draw()[0]


def _alike(calls: Iterable[Args | None]) -> list[Args]:
    """Those that differ from the first in nothing but lengths and numbers."""
    drawn = [call for call in calls if call]
    return [call for call in drawn if _outline(list(call.values())) == _outline(list(drawn[0].values()))]


def _outline(value: Any) -> object:
    if isinstance(value, Tensor | np.ndarray):
        return len(value.shape), str(value.dtype)
    if isinstance(value, tuple | list):
        return type(value), *map(_outline, value)
    return type(value) if type(value) in (int, float, complex) else value


def _numbers(args: Args) -> str:
    return repr([value for value in args.values() if not isinstance(value, Tensor | np.ndarray | list)])


def _is_small(args: Args) -> bool:
    return all(np.prod(shape) < 10_000 for shape in shapes_in(args))
