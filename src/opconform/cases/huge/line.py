"""What the calls with one huge axis are made from."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.arguments import Args
from opconform.cases.case import Scope, seeded
from opconform.dtypes import Array, Row, Shape, row
from opconform.expected import Expected
from opconform.judge.answer import Result, solve
from opconform.recipes import PERIOD, Recipe


@dataclass(frozen=True)
class Output:
    shape: Shape
    at: Callable[[Array], Array | Expected]  # from flat indices, among which are the line's marks

    @classmethod
    def of(cls, values: Array | Expected | int) -> "Output":
        """One that is small enough to be read whole."""
        whole = values if isinstance(values, Expected) else Expected(np.asarray(values))
        return cls(whole.value.shape, lambda _: whole)

    @classmethod
    def like(cls, recipe: Recipe) -> "Output":
        return cls(recipe.shape, recipe.at)


@dataclass(frozen=True)
class Call:
    kind: str
    args: Args
    outputs: Sequence[Output]


Calls = Iterator[Call]


@dataclass(frozen=True)
class Line:
    """Lengths and tensors that go a little past `limit`."""

    scope: Scope
    limit: int

    @property
    def row(self) -> Row:
        return row(self.scope.dtype)

    @property
    def length(self) -> int:
        return self.limit + self.limit // 4096 + 131

    @property
    def side(self) -> int:
        """Of a square whose last row starts past the limit, and whose pattern shows in columns and diagonals too."""
        least = math.isqrt(self.length) + 2
        return next(side for side in range(least, least + 4) if side % PERIOD not in (0, 1, PERIOD - 1))

    @property
    def marks(self) -> Array:
        """Flat indices, on both sides of the limit."""
        return np.array([0, self.limit // 2 + 1, self.limit - 1, self.limit + 1, self.length - 1])

    def numbers(self, *values: float) -> Array:
        return np.array(values).astype(self.scope.dtype)

    def patterned(self, *shape: int, turn: int = 0) -> Recipe:
        """Of the numbers from 1 to 61, which every dtype holds, or of random booleans."""
        pattern = seeded(self.scope.seed, turn).permutation(PERIOD) + 1
        return Recipe.repeating(self.numbers(*(pattern % 2 if self.row.is_bool else pattern)), *shape or [self.length])

    def filled(self, value: float) -> Recipe:
        return Recipe.repeating(self.numbers(value), self.length)

    def complete(self, args: Args) -> Args:
        return {name: args.get(name, kind.default) for name, kind in self.scope.spec.model.args.items()}

    def reference(self, args: Args) -> Expected:
        """Of the first output of a small call."""
        answer = solve(self.scope.spec, self.complete(args), self.scope.dtype)
        assert isinstance(answer, Result)
        return answer.targets[0].expected
