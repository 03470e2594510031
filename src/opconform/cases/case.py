"""A case, and the part of a run that a list of cases is for."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from opconform.arguments import Args, tensors
from opconform.cases.budget import Kept
from opconform.cases.label import Label, Variant
from opconform.judge.answer import Answer, Result, solve
from opconform.judge.derivatives.expected import ExpectedDerivatives, expect_derivatives
from opconform.judge.derivatives.question import Question
from opconform.judge.tags import ShapeTag, shape_tags
from opconform.judge.target import Target
from opconform.results.records import Level as Level
from opconform.spec.catalog import Spec

OVERHEAD = 2000  # bytes, of the objects around an array
ARRAYS_PER_TARGET = 6  # the value, the terms of its bound, and those that the judge works out and keeps
_USUAL_QUESTION = Question()


def seeded(*key: object) -> np.random.Generator:
    """The same stream for the same key, on every machine, whatever else was drawn."""
    return np.random.default_rng(int.from_bytes(hashlib.blake2b(repr(key).encode(), digest_size=16).digest()))


@dataclass(frozen=True)
class Scope:
    spec: Spec
    dtype: str
    level: Level = "standard"
    seed: int = 0
    few_shapes: bool = False  # for the modes that compile each shape anew
    only: str | None = None  # the name of the one case that is wanted; lists may then leave out the others

    @property
    def is_primary(self) -> bool:
        return self.dtype == self.spec.model.dtypes.primary

    @property
    def has_every_shape(self) -> bool:
        return self.is_primary and not self.few_shapes

    def solver(self, maybe_invalid: bool = False) -> Callable[[Args], Answer]:
        return partial(solve, self.spec, dtype=self.dtype, maybe_invalid=maybe_invalid)


class Data:
    """The arguments of a call, its right answer and its gradients. Cases that differ only in form or layout share it.

    Each part is built when it is first asked for, and may be dropped, so both functions must always give the same.
    """

    def __init__(self, build_args: Callable[[], Args], solver: Callable[[Args], Answer]) -> None:
        # No part refers back to `self`: a cycle would keep the arrays until the next garbage collection.
        self.args = args = Kept(build_args, _bytes_of_args)
        self.answer = Kept(lambda: solver(args.get()), _bytes_of_answer)
        self._derivatives: dict[Question, Kept[ExpectedDerivatives]] = {}

    def derivatives(self, question: Question) -> ExpectedDerivatives:
        if question not in self._derivatives:
            self._derivatives[question] = Kept(partial(_derivatives, self.answer, question), _bytes_of_derivatives)
        return self._derivatives[question].get()

    @classmethod
    def of(cls, args: Args, answer: Answer) -> "Data":
        """For a short-lived case. It holds what it is given for as long as it lives."""
        return cls(lambda: args, lambda _: answer)


@dataclass(frozen=True, eq=False)
class Case:
    label: Label
    dtype: str
    data: Data
    operands: tuple[str, ...] = ()  # the tensors whose values have no structure that the op depends on
    form: str | None = None  # one of the binding's forms, or `ARGUMENT-as-FORM`
    layouts: dict[str, str] = field(default_factory=dict)  # by tensor
    origin: "Case | None" = None  # the valid case of which this is a broken variant, or its control
    is_optional: bool = False  # a backend may refuse it, unless it takes the `origin`
    question: Question = _USUAL_QUESTION  # for the checks of derivatives
    # Of a user's call: the cases whose known entries it shares.
    kin: tuple[Label, ...] = field(default=(), kw_only=True)

    def varied(self, variant: Variant, **changes: Any) -> "Case":
        return replace(self, label=self.label.varied(variant), **changes)

    @property
    def name(self) -> str:
        return self.label.name

    @property
    def args(self) -> Args:
        return self.data.args.get()

    @property
    def called_with(self) -> Args:
        """As a failure shows them."""
        return self.args

    @property
    def steps(self) -> tuple[tuple[str, ...], ...]:
        """Of a program: for each step, the words by which a known entry may name it, the narrowest first."""
        return ()

    @property
    def remarks(self) -> list[str]:
        """What else a failure must say of how the call was made."""
        return []

    @property
    def answer(self) -> Answer:
        return self.data.answer.get()

    @property
    def gradients(self) -> ExpectedDerivatives:
        return self.data.derivatives(self.question)

    @property
    def derivative_targets(self) -> dict[str, Target]:
        return self.gradients.targets

    @property
    def is_empty(self) -> bool:
        """Whether a backend may deal with it by returning early, with no kernel."""
        return "zero-size" in self.shape_tags or bool(self.origin and self.origin.is_empty)

    @cached_property
    def shapes(self) -> list[tuple[int, ...]]:
        return [array.shape for array in tensors(self.args).values()]

    @cached_property
    def size(self) -> int:
        """Of its largest tensor; a zero-size one counts by its other axes."""
        return max((math.prod(filter(None, shape)) for shape in self.shapes), default=0)

    @property
    def elements(self) -> int:
        """Of its largest tensor."""
        return max(map(math.prod, self.shapes), default=0)

    @cached_property
    def shape_tags(self) -> set[ShapeTag]:
        return shape_tags(self.args, self.answer.values if isinstance(self.answer, Result) else [])


def result(case: Case) -> Result:
    """The answer of a case that is known to be valid."""
    assert isinstance(case.answer, Result)
    return case.answer


def is_plain(case: Case) -> bool:
    """Whether it has elements, and must be answered."""
    return isinstance(case.answer, Result) and not case.answer.may_raise and not case.is_empty


def _derivatives(kept: Kept[Answer], question: Question) -> ExpectedDerivatives:
    answer = kept.get()
    assert isinstance(answer, Result)
    # Seeded by the data, not the name, so that a saved case meets the same cotangents again.
    rng = seeded([array.tobytes()[:64] for array in tensors(answer.args).values()])
    return expect_derivatives(answer, question, rng)


def _bytes_of_derivatives(derivatives: ExpectedDerivatives) -> int:
    """With the targets that are still to be worked out."""
    seeds = sum(seed.nbytes for seed in (*derivatives.seeds, *derivatives.second_seeds))
    return (seeds + _bytes_of_args(derivatives.point.args)) * 2 * ARRAYS_PER_TARGET


def _bytes_of_args(args: Args) -> int:
    return OVERHEAD + sum(array.nbytes for array in tensors(args).values())


def _bytes_of_answer(answer: Answer) -> int:
    if not isinstance(answer, Result):
        return OVERHEAD
    widened = sum(8 * array.size for array in tensors(answer.args).values())  # which a result may be a view of
    targets = sum(OVERHEAD + ARRAYS_PER_TARGET * max(8, value.itemsize) * value.size for value in answer.values)
    return widened + _bytes_of_args(answer.args) + targets
