from collections.abc import Iterable

from opconform.cases.case import Case, Level
from opconform.cases.sources import invalid_cases
from opconform.cases.variants import broken
from opconform.judge.acceptance import problems_of_accepting
from opconform.judge.answer import Rejection
from opconform.judge.outputs import Judgement
from opconform.run.cell import Cell, Subject
from opconform.run.check import Check, Replies, declared_dtypes
from opconform.spec.catalog import Spec
from opconform.worker.protocol import Raised


class Errors(Check):
    """An invalid call raises, where the valid call that it was made from does not. No call crashes.

    A missing kernel, a failed conversion or a kernel's own slip is no rejection. A borderline call, which may raise,
    is right if it returns.
    """

    position = 2
    judges_draws = True
    symptoms = frozenset({"missing-error", "wrong-error"})
    search_data = "one"

    def dtypes(self, subject: Subject, level: Level) -> Iterable[str]:
        assert isinstance(subject, Spec)
        model = subject.model
        swept = {*model.dtypes.invalid, *model.dtypes.unspecified}
        swept |= {model.dtypes.primary} if model.has_derived_calls else set()
        declared = declared_dtypes(subject, level, lambda case: bool(case.raises) and not case.unspecified)
        return declared if level == "smoke" else declared | swept

    def applies(self, cell: Cell) -> bool:
        """A composed binding has no checks of its own."""
        return not cell.is_unbound and not cell.binding.composed

    def cases(self, cell: Cell) -> Iterable[Case]:
        return invalid_cases(cell.scope)

    def variants(self, cell: Cell, case: Case) -> Iterable[Case]:
        return broken(cell.scope, case)

    def cases_of_call(self, cell: Cell, call: Case) -> Iterable[Case]:
        return [call] if isinstance(call.answer, Rejection) else super().cases_of_call(cell, call)

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        if not isinstance(case.answer, Rejection):
            return super().judge(cell, case, replies)
        (reply,) = replies
        return Judgement([] if isinstance(reply, Raised) else problems_of_accepting(case.answer, reply.outputs))
