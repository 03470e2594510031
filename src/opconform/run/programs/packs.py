"""Compiles many programs as one function, since most of a compilation's cost does not depend on its size."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from opconform.modes import CASE_SECONDS
from opconform.programs.case import ProgramCase
from opconform.run.cell import Cell
from opconform.run.crashes import CrashPolicy
from opconform.run.examiner import Examined, Examiner
from opconform.run.programs.check import ProgramCheck
from opconform.worker.protocol import Returned

PACK_STEPS = 48


def packs(cases: Iterable[ProgramCase]) -> Iterator[list[ProgramCase]]:
    pack: list[ProgramCase] = []
    for case in cases:
        if pack and sum(len(each.program.steps) for each in (*pack, case)) > PACK_STEPS:
            yield pack
            pack = []
        pack.append(case)
    if pack:
        yield pack


class Caller:
    """Examines programs in the mode of one cell."""

    def __init__(self, cell: Cell, check: ProgramCheck, crashes: CrashPolicy, case_timeout: float | None) -> None:
        self.cell, self._check, self._case_timeout = cell, check, case_timeout
        self._examiner = Examiner(cell, cell.backend, crashes, case_timeout)
        self.calls = 0
        self.is_afresh = False  # whether each program gets a new worker
        self.refused_together: list[Sequence[ProgramCase]] = []  # packs that gave no answer, though their halves did

    def afresh(self) -> "Caller":
        other = copy(self)
        other.is_afresh = True
        return other

    def packs(self, cases: Iterable[ProgramCase]) -> Iterator[list[ProgramCase]]:
        return packs(cases) if self._check.are_packed(self.cell) else ([case] for case in cases)

    def alone(self, case: ProgramCase) -> Examined:
        self.calls += 1
        if self.is_afresh:
            self.cell.backend.restart()
        return self._examiner.examine(self._check, case)

    def together(self, cases: Sequence[ProgramCase]) -> list[Examined]:
        """A pack that raises or crashes is halved until the program that does so stands alone."""
        if len(cases) <= 1 or self.cell.mode == "eager":
            return [self.alone(case) for case in cases]
        if self.cell.backend.gave_up:
            return [Examined(outcome="not-run") for _ in cases]
        self.calls += 1
        seconds = self._case_timeout or CASE_SECONDS[self.cell.mode]
        reply = self.cell.backend.call(self._check.request(self.cell, cases), seconds)
        if isinstance(reply, Returned) and not reply.fallback:
            parts = zip(cases, self._check.divided(cases, reply), strict=True)
            judged = [self._check.judge(self.cell, case, [part]) for case, part in parts]
            return [Examined(each, "unspecified" if each.is_all_open else "pass") for each in judged]
        before, middle = len(self.refused_together), len(cases) // 2
        halves = self.together(cases[:middle]) + self.together(cases[middle:])
        is_unexplained = all(each.reached_the_judge and not _gave_no_answer(each) for each in halves)
        if is_unexplained and len(self.refused_together) == before:
            self.refused_together.append(cases)
        return halves


def _gave_no_answer(examined: Examined) -> bool:
    return (bool(examined.problems) and not examined.judgement.elements) or any(
        problem.symptom == "fallback" for problem in examined.problems
    )
