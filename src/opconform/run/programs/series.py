"""The checks of programs in the dynamic mode, where a case is a whole series of calls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import cast

from opconform.arguments import tensors
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.judge.derivatives.question import Way
from opconform.judge.outputs import Judgement
from opconform.programs.call import Composition
from opconform.programs.case import ProgramCase
from opconform.programs.series import (
    OpenComposition,
    Opened,
    SeriesRequest,
    described,
    with_other_lengths,
    with_other_numbers,
)
from opconform.programs.sweep import Goal, share_of
from opconform.run.cell import Cell
from opconform.run.check import Replies, returned
from opconform.run.programs.check import ProgramCheck
from opconform.unknowns import open_shapes
from opconform.worker.protocol import Returned
from opconform.worker.request import InSeries, Request

OF_NUMBERS = "programs-scalars"
SHARE = 1 / 4  # of the other groups' goals, at the standard level, since a series takes about four compilations


class SeriesCheck(ProgramCheck):
    has_series = True

    def applies(self, cell: Cell) -> bool:
        return cell.mode == "dynamic" and super().applies(cell)

    def goals(self, cell: Cell) -> list[Goal]:
        is_cut = cell.level == "standard" and cell.subject.op != OF_NUMBERS
        return [goal for goal in super().goals(cell) if not is_cut or share_of(f"{cell.dtype} {goal.name}") < SHARE]

    def candidates(self, cell: Cell, goal: Goal, way: Way | None) -> Iterator[ProgramCase]:
        """A program that takes no other lengths would show nothing here."""
        return (case for case in super().candidates(cell, goal, way) if len(set(self.calls_of(cell, case))) > 1)

    def are_packed(self, cell: Cell) -> bool:
        """One number that makes a compiler start anew would hide that another has gone stale."""
        return cell.subject.op != OF_NUMBERS

    def calls_of(self, cell: Cell, case: ProgramCase) -> Sequence[ProgramCase]:
        return with_other_numbers(case) if cell.subject.op == OF_NUMBERS else with_other_lengths(case)

    def notes(self, cell: Cell, case: ProgramCase) -> list[str]:
        return [f"one compiled function is called with {'; '.join(described(self.calls_of(cell, case)))}"]

    def request(self, cell: Cell, cases: Sequence[ProgramCase]) -> Request:
        series = [self.calls_of(cell, case) for case in cases]
        plain = [super(SeriesCheck, self).request(cell, turn) for turn in zip(*series, strict=True)]
        opened = Opened.merged([Opened.of([call.program for call in calls]) for calls in series])
        shapes = open_shapes([[array.shape for array in tensors(each.args).values()] for each in plain])
        calls = [
            replace(
                each,
                args=each.args | {ref: course[turn] for ref, course in opened.values.items()},
                stand_in=OpenComposition(cast(Composition, each.stand_in).program, opened.program),
                series=InSeries("", shapes, tuple(opened.values)),
            )
            for turn, each in enumerate(plain)
        ]
        return SeriesRequest(plain[0].op, {}, cell.mode, calls=calls, plain_calls=plain)

    def divided(self, cases: Sequence[ProgramCase], reply: Returned) -> list[Returned]:
        size = sum(len(case.targets) for case in cases)
        by_call = [super(SeriesCheck, self).divided(cases, part) for part in _in_parts(reply, size)]
        return [_joined(replies) for replies in zip(*by_call, strict=True)]

    def judge(self, cell: Cell, case: Case, replies: Replies) -> Judgement:
        """By the first call that is wrong."""
        assert isinstance(case, ProgramCase)
        (reply,) = returned(case, replies)
        calls, judgements = self.calls_of(cell, case), []
        for number, (call, part) in enumerate(zip(calls, _in_parts(reply, len(case.targets)), strict=False), 1):
            judgements.append(judgement := super().judge(cell, call, [part]))
            if judgement.problems:
                told = (replace(it, message=f"{it.message}\nin call {number}".lstrip()) for it in judgement.problems)
                return replace(judgement, problems=list(told))
        return max(judgements, key=lambda each: each.worst_share)


def _in_parts(reply: Returned, size: int) -> Iterator[Returned]:
    rest = iter(reply.gradients[0] if reply.gradients else reply.outputs)
    while part := list(islice(rest, size)):
        yield Returned([], [part]) if reply.gradients else Returned(cast(list[Array], part))


def _joined(replies: Sequence[Returned]) -> Returned:
    gradients = [each for reply in replies for first in reply.gradients for each in first]
    return Returned([output for reply in replies for output in reply.outputs], [gradients] if gradients else [])
