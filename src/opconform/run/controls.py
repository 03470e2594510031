"""Runs a cell's controls. What they return is not judged: only whether the backend takes the call."""

from collections.abc import Iterable
from dataclasses import dataclass

from opconform.cases import traits
from opconform.cases.case import Case
from opconform.cases.controls import nearest_valid, with_other_tensors
from opconform.judge.answer import Rejection
from opconform.modes import CASE_SECONDS
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.check import checks
from opconform.run.crashes import ends_the_worker
from opconform.worker.protocol import LACKING, Died, Raised, Returned


@dataclass(frozen=True)
class Doubt:
    """Why a case that looked right is no evidence."""

    outcome: str  # "unsupported" or "inconclusive"
    note: str


class Controls:
    def __init__(self, cell: Cell, backend: Backend, case_timeout: float | None) -> None:
        self._cell, self._backend = cell, backend
        self._seconds = case_timeout or CASE_SECONDS[cell.mode]
        self._doubts: dict[Case, Doubt | None] = {}
        self._found_elsewhere: dict[object, bool] = {}

    def doubt_of_rejection(self, case: Case, may_be_corrupt: bool) -> Doubt | None:
        """A backend that refuses the valid call too has not noticed what is wrong with this one."""
        return self._doubt([case.origin] if case.origin else self._nearest_valid(case), may_be_corrupt)

    def doubt_of_kernel(self, case: Case) -> Doubt | None:
        """A zero-size call can be answered without a kernel."""
        return self._doubt(self._nearest_valid(case))

    def is_found_elsewhere(self, case: Case, reply: Raised) -> bool:
        """An API that is really missing is so for all tensors; a name that only some reach is a slip in a kernel."""
        if not self._cell.is_of_an_op:
            return False
        key = reply.message, case.form, *traits.classes(self._cell.spec.model, case.args)
        if key not in self._found_elsewhere:
            others = with_other_tensors(self._cell.scope, case)
            self._found_elsewhere[key] = any(not self._try(other) for other in others)
        return self._found_elsewhere[key] or (
            isinstance(case.answer, Rejection) and not self.doubt_of_rejection(case, may_be_corrupt=False)
        )

    def _nearest_valid(self, case: Case) -> Iterable[Case]:
        return nearest_valid(self._cell.scope, case) if self._cell.is_of_an_op else ()

    def _doubt(self, controls: Iterable[Case], may_be_corrupt: bool = False) -> Doubt | None:
        """None once any is accepted."""
        first = None
        for control in controls:
            if control not in self._doubts:
                self._doubts[control] = self._try(control, may_be_corrupt)
            if not (doubt := self._doubts[control]):
                return None
            first = first or doubt
        return first or Doubt("inconclusive", "the spec has no valid call to compare with")

    def _try(self, control: Case, may_be_corrupt: bool = False) -> Doubt | None:
        op, mode = self._cell.spec.op, self._cell.mode
        rules = self._cell.backend.knowledge.about((op, "values", control.dtype, mode)).rules
        if ends_the_worker(control, rules):
            return Doubt("inconclusive", f"the valid call {control.name} is known to end the worker")
        check = self._cell.check if control.form else checks()["values"]
        reply = self._backend.call(check.requests(self._cell, control)[0], self._seconds, may_be_corrupt)
        if isinstance(reply, Returned):
            return None
        if isinstance(reply, Died):
            return Doubt("inconclusive", f"on the valid call {control.name}, the worker {reply.how}")
        if reply.cause in LACKING:
            return Doubt("unsupported", str(reply))
        return Doubt("inconclusive", f"the valid call {control.name} raises too: {reply}")
