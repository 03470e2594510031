from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from opconform.cases.case import Case, Level
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, checks
from opconform.workloads.plan import Workloads

from .traced import TracedCalls, TracedGradients


@dataclass(frozen=True, eq=False)
class Workload(TracedCalls):
    """The calls that a traced model makes are right, in their shapes and strides, and so are the gradients it takes."""

    workloads: Workloads = field(default_factory=Workloads)

    position = 50
    judges_draws = True
    is_compiled_nightly = False
    repeats = ("values", "layouts", "forms")

    def with_workloads(self, workloads: Workloads) -> Check:
        return Workload(workloads)

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        return self.workloads.trials.get(subject.op, {})

    def applies(self, cell: Cell) -> bool:
        """An op with no binding is one that the model misses."""
        return True

    def parts(self, cell: Cell) -> Sequence[Check]:
        has_gradients = any(each.trial.wrt for each in self.workloads.of(cell.spec.op, cell.dtype))
        return [self, *[TracedGradients(self.workloads)] * has_gradients]

    def cases(self, cell: Cell) -> Iterable[Case]:
        return self.traced(cell, [each for each in self.workloads.of(cell.spec.op, cell.dtype) if not each.trial.wrt])

    def audited_cases(self, cell: Cell) -> Iterable[Case]:
        return chain(self.cases(cell), checks()["values"].base_cases(cell))
