from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from opconform.cases.case import Case, Level
from opconform.cases.derivatives import TAME, each_alone, is_differentiable, tangent_cases, with_further_seeds
from opconform.dtypes import row
from opconform.judge.derivatives.question import Question
from opconform.run.cell import Cell, Subject
from opconform.worker.harness import Harness

from .derivatives import DerivativeCheck, Differentiate, gradient_dtypes


class Forward(Differentiate):
    def passes(self, harness: Harness) -> Iterable[Sequence[Any]]:
        return [harness.adapter.jvp(*self.of_leaves(harness), list(map(harness.to_tensor, self.asked.seeds)))]


class Jvp(DerivativeCheck):
    """Forward mode gives the right derivative of each output along a tangent."""

    position = 4
    calls = "forward mode"
    routine = Forward

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        return gradient_dtypes(subject, level, ("bfloat16", "float64", "complex64"))

    def applies(self, cell: Cell) -> bool:
        return not cell.is_unbound and cell.mode == "eager"

    def lacking(self, cell: Cell) -> str | None:
        return super().lacking(cell) or (None if "jvp" in cell.backend.description.transforms else "no forward mode")

    def base_cases(self, cell: Cell) -> Iterable[Case]:
        return cell.afforded(tangent_cases(cell.scope))

    def variants(self, cell: Cell, case: Case) -> Iterator[Case]:
        if not is_differentiable(case):
            return
        yield (forward := replace(case, question=Question("forward")))
        yield from () if cell.spec.model.elementwise else with_further_seeds(forward)
        if (cell.scope.is_primary or row(cell.dtype).is_low_precision) and case.label.data_class in TAME:
            yield from each_alone(forward)
