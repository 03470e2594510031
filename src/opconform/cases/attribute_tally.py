"""Keeps count of the attributes that a cell's calls have had, singly and in pairs, so that the sweep adds the rest."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Any, TypeVar

import numpy as np

from opconform.arguments import Args
from opconform.cases import traits
from opconform.cases.case import Scope
from opconform.dtypes import FLOAT

T = TypeVar("T")
Pick = tuple[str, str]  # a label, and the option that was picked for it
Goal = tuple[str, ...]  # one attribute's class, or two


class AttributeTally:
    """Pairs are counted in a call's arguments and not in its picks, since a generator may change what it picked."""

    def __init__(self, scope: Scope, is_thorough: bool) -> None:
        """A thorough one wants every option of every pick. Another wants only the words, the flags and None."""
        self._model, self.is_thorough = scope.spec.model, is_thorough
        self._in_pairs = scope.is_primary or scope.dtype in FLOAT
        # A framework may have no way to express one of a generator's calls, so each goal gets several.
        self._times = 3 if scope.is_primary and scope.spec.model.generator else 1
        self._tried: set[Pick] = set()
        self._offered: Counter[Pick] = Counter()
        self._met: Counter[Goal] = Counter()

    def best(self, label: str, options: Sequence[T], rng: np.random.Generator) -> T:
        """An option that is still wanted, or else the one that was offered least."""

        def merit(index: int) -> tuple[bool, int]:
            pick = (label, repr(options[index]))
            return self._wants(pick, options[index]), -self._offered[pick]

        option = options[max(map(int, rng.permutation(len(options))), key=merit)]
        self._offered[label, repr(option)] += 1
        return option

    def try_out(self, picks: dict[Pick, Any]) -> bool:
        """Whether any of them was still wanted."""
        is_new = any(self._wants(*each) for each in picks.items())
        self._tried.update(picks)
        return is_new

    def goals(self, args: Args) -> set[Goal]:
        """Those that this call would meet, of the ones that are still open."""
        alone = [(word,) for word in traits.words(self._model, args)]
        paired = combinations(traits.fine_classes(self._model, args, self.is_thorough), 2) if self._in_pairs else ()
        return self.still_open({*alone, *paired})

    def still_open(self, goals: set[Goal]) -> set[Goal]:
        return {goal for goal in goals if self._met[goal] < self._times}

    def meet(self, goals: set[Goal]) -> None:
        self._met.update(goals)

    @property
    def is_empty(self) -> bool:
        return not self._met

    def _wants(self, pick: Pick, option: Any) -> bool:
        return pick not in self._tried and (self.is_thorough or isinstance(option, str | bool | None))
