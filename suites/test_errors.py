from collections.abc import Iterator

from opconform.cases.case import Case
from opconform.cases.sources import invalid_cases
from opconform.cases.variants import broken
from opconform.judge.answer import Rejection
from opconform.judge.problem import Problem
from opconform.run.cell import CaseOver, Cell
from opconform.worker.protocol import Returned


def test_errors(cell: Cell) -> None:
    """An invalid call raises; a missing kernel or a failed conversion is no rejection. No call crashes."""

    def examine(case: Case) -> Iterator[Problem]:
        reply = cell.call(case)
        if not isinstance(case.answer, Rejection):
            raise CaseOver([], "unspecified")
        if isinstance(reply, Returned):
            returned = ", ".join(f"{output.dtype}{list(output.shape)}" for output in reply.outputs)
            yield Problem("missing-error", f"returned {returned}, but must raise: {case.answer.why}")

    cell.verify(invalid_cases(cell.scope), examine)
    cell.search(examine, vary=lambda case: broken(cell.scope, case), depth="one")
