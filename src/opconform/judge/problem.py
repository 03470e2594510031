"""One way in which one case went wrong."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from opconform.dtypes import Array, Shape, widen
from opconform.judge.target import Target
from opconform.recipes import Sample
from opconform.symptoms import Symptom

AFTER_OTHER_CALLS = "it is right in a new process, so earlier calls have left something behind"


@dataclass(frozen=True)
class Mismatch:
    """The wrong elements of one tensor."""

    label: str
    got: Array
    target: Target
    wrong: Array
    inputs: dict[str, Array]  # each broadcasts to `got`; only where elements correspond
    of: int | str | None = None  # an output's position, or a derivative's label; None for a claim about anything else
    wrt: str | None = None  # the input whose gradient this is
    weights: Array | None = None  # if `got` is one number: those of the sum over a tensor that it is
    sample: Sample | None = None  # if `got` is only that, of a huge tensor

    def index_of(self, index: Shape) -> Shape:
        """In the framework's tensor, from the index in `got`."""
        return self.sample.index_of(index) if self.sample else index

    @cached_property
    def ulps(self) -> Array:
        return self.target.errors_in_ulps(self.got)

    @cached_property
    def worst(self) -> Shape:
        """The index of the wrong element that is furthest off."""
        positions = np.flatnonzero(self.wrong)
        return tuple(map(int, np.unravel_index(positions[np.argmax(self.ulps.ravel()[positions])], self.got.shape)))

    @cached_property
    def zero_sign(self) -> Array:
        """The elements that equal the right ones as numbers, and so can be wrong only in the sign of a zero."""
        return np.asarray(widen(self.got) == widen(self.target.rounded))

    @cached_property
    def imprecise(self) -> Array:
        """Right in their leading digits."""
        if not self.target.row.is_inexact:
            return np.zeros(self.got.shape, bool)
        if self.target.row.is_narrow:  # which has hardly any others
            return np.asarray(self.ulps <= 1)
        return np.asarray(self.ulps * self.target.row.eps <= max(2e-3, 16 * self.target.row.eps))

    @property
    def symptom(self) -> Symptom:
        if self.zero_sign[self.wrong].all():
            return "zero-sign"
        return "precision" if (self.imprecise | self.zero_sign)[self.wrong].all() else "value"


@dataclass(frozen=True)
class Evidence:
    """What shows a problem of a random op."""

    seeds: list[int | None]  # of the calls, in turn
    script: tuple[str, ...]  # fails likewise, given `out` with a row for each call
    sample: Array | None = None  # if it is by their law that the draws are wrong, and not by their seeds


@dataclass(frozen=True)
class Problem:
    symptom: Symptom
    message: str = ""
    mismatch: Mismatch | None = None
    blame: Literal["device", "framework"] | None = None
    frames: tuple[str, ...] = ()  # apart from the message, so that no known entry matches a line of source
    evidence: Evidence | None = None
    after_other_calls: bool = False  # whether the same call was then right in a new process


def overwrote(name: str) -> Problem:
    """Known entries match on these words."""
    return Problem("input-changed", f"the call overwrote {name}")
