from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from opconform.cases.case import Case, Level
from opconform.cases.derivatives import is_differentiable, second_order_cases
from opconform.cases.label import Variant
from opconform.dtypes import HALF
from opconform.judge.derivatives.question import Question, Way
from opconform.run.cell import Cell, Subject
from opconform.worker.harness import Harness

from .derivatives import DerivativeCheck, Differentiate, gradient_dtypes

NEEDS: dict[Way, set[str]] = {
    "reverse-over-reverse": {"vjp"},
    "forward-over-reverse": {"jvp", "vjp"},
    "forward-over-forward": {"jvp"},
}


class Twice(Differentiate):
    """The first derivative is differentiated in its seeds too, so that a linear op's second rule is tested as well."""

    def passes(self, harness: Harness) -> Iterable[Sequence[Any]]:
        adapter, (function, leaves) = harness.adapter, self.of_leaves(harness)
        inner = adapter.vjp if self.asked.way.endswith("reverse") else adapter.jvp
        inputs = [*leaves, *map(harness.to_tensor, self.asked.seeds)]
        seeds = list(map(harness.to_tensor, self.asked.second_seeds))

        def first(*inputs: Any) -> Sequence[Any]:
            return inner(function, inputs[: len(leaves)], inputs[len(leaves) :])

        if self.asked.way.startswith("forward"):
            return [adapter.jvp(first, inputs, seeds)]
        return islice(adapter.gradients(first, inputs, range(len(inputs)), dict(enumerate(seeds))), 1)


class Hessian(DerivativeCheck):
    """Hessian-vector products are right: reverse over reverse, forward over reverse, and forward over forward."""

    position = 5
    calls = "second derivatives"
    routine = Twice

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        """In 16 bits a right second derivative may keep no digit."""
        return gradient_dtypes(subject, level, ("float64",)) - set(HALF)

    def applies(self, cell: Cell) -> bool:
        return not cell.is_unbound and cell.mode == "eager"

    def lacking(self, cell: Cell) -> str | None:
        return super().lacking(cell) or (None if _ways(cell) else "no second derivatives")

    def base_cases(self, cell: Cell) -> Iterable[Case]:
        return second_order_cases(cell.scope)

    def variants(self, cell: Cell, case: Case) -> Iterator[Case]:
        ways = _ways(cell)[: 1 if cell.is_thrifty and not cell.scope.is_primary else None]
        for way in ways if is_differentiable(case) else ():
            yield case.varied(Variant("form", way), question=Question(way))


def _ways(cell: Cell) -> list[Way]:
    return [way for way, needed in NEEDS.items() if needed <= set(cell.backend.description.transforms)]
