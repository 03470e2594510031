"""Keeps what is dear to build for as long as it fits in a budget of bytes."""

import weakref
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np

T = TypeVar("T")


class Budget:
    """Drops the values that were used longest ago. The latest stays, however large it is."""

    def __init__(self, most: int) -> None:
        self.most, self.spent = most, 0
        # Weakly, so that a value goes at once with the last case that could ask for it.
        self._sizes: OrderedDict[weakref.ref[Kept[Any]], int] = OrderedDict()

    def add(self, kept: "Kept[Any]", size: int) -> None:
        self.spent += size
        while self.spent > self.most and self._sizes:
            oldest, freed = self._sizes.popitem(last=False)
            self.spent -= freed
            if holder := oldest():
                holder.drop()
        self._sizes[weakref.ref(kept)] = size

    def touch(self, kept: "Kept[Any]") -> None:
        self._sizes.move_to_end(weakref.ref(kept))


BUDGET = Budget(512 << 20)  # the cases of one cell are shared as long as they fit


class Kept(Generic[T]):
    """A value that is built when it is asked for, and built again if it was dropped since."""

    __slots__ = ("__weakref__", "_build", "_size_of", "_value")

    def __init__(self, build: Callable[[], T], size_of: Callable[[T], int]) -> None:
        self._build, self._size_of = build, size_of
        self._value: T | None = None

    def get(self) -> T:
        if self._value is None:
            with np.errstate(all="ignore"):  # overflow and NaN are what cases are made of, whoever asks
                self._value = self._build()
            BUDGET.add(self, self._size_of(self._value))
        else:
            BUDGET.touch(self)
        return self._value

    def drop(self) -> None:
        self._value = None
