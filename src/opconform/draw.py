"""The interface against which argument kinds and generators are written, once, for the sweep and the search."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from opconform.dtypes import Array, Shape

T = TypeVar("T")
LONGEST = 100_003  # of an axis of the main shape, unless a generator says otherwise
LARGEST_SIZE = 1031  # the same of a named size


class Unfit(Exception):
    """The op takes no arguments of the shape that was asked for, so there is no such case."""


@dataclass(frozen=True)
class Tensor:
    """A tensor whose values are still to come: each drawn set of arguments is filled with many kinds of data."""

    shape: Shape
    dtype: str | None = None  # the case's, unless given
    domain: tuple[float, float] | None = None  # no value, not even NaN, lies outside
    typical: tuple[float, float] | None = None  # where ordinary values lie; edge values still go beyond
    tame: bool = False  # only ever ordinary values
    finish: Callable[[Array], Array] | None = None  # gives the (wide) values a structure: sorted, symmetric
    joint: Callable[[str], Array] | None = None  # its values in a data class of attention, if it has another layout


class Draw(ABC):
    """Makes choices. Each has a label, by which the sweep finds it and tries its edges."""

    dtype: str
    rng: np.random.Generator  # for bulk structure, such as indices

    @abstractmethod
    def pick(self, label: str, options: Sequence[T]) -> T:
        """An attribute. The sweep covers each option, in pairs with those of the other attributes."""

    @abstractmethod
    def variant(self, label: str, options: Sequence[T], in_every_dtype: int = 0) -> T:
        """The first option, but in one case for each other; `in_every_dtype` of those cases run in all dtypes."""

    @abstractmethod
    def size(self, label: str, least: int = 0, most: int = LARGEST_SIZE) -> int:
        """A small length. The sweep also tries `least`, 1, 17 and `most`; a `most` over 4,000 in every dtype."""

    @abstractmethod
    def shape(self, ranks: tuple[int, int] = (0, 6), most: int = LONGEST) -> Shape:
        """The main shape, with no axis longer than `most`. Draw at most one."""

    def axis(self, label: str, rank: int) -> int:
        """An axis of the main shape, negative too; in a long tensor, the long one."""
        if rank == 0:
            raise Unfit
        return self.pick(label, range(-rank, rank))

    def axes(self, label: str, rank: int, optional: bool = False) -> int | tuple[int, ...] | None:
        """One axis, several, or with `optional` None."""
        options: list[int | tuple[int, ...] | None] = [None] if optional else []
        options += range(-rank, rank)
        options += [(0, -1), (-1, -2), tuple(range(rank))] if rank > 1 else []
        options += [(1, 0)] if rank > 2 else []
        if not options:
            raise Unfit
        return self.pick(label, options)

    def integer(self, label: str, low: int, high: int) -> int:
        """A number from `low` to `high`; of a wide range, its ends, -1, 0 and 1, and a few between."""
        if high < low:
            raise Unfit
        spread = {low + (high - low) * step // 4 for step in range(5)}
        return self.pick(label, sorted(spread | {edge for edge in (-1, 0, 1) if low <= edge <= high}))

    def flag(self, label: str) -> bool:
        return self.pick(label, (False, True))
