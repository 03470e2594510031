"""Runs one cell of programs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

import msgspec

from opconform.cases.case import Case
from opconform.judge.outputs import Judgement
from opconform.judge.problem import Problem
from opconform.programs.case import ProgramCase
from opconform.results import records
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.cell_run import CellRun
from opconform.run.crashes import CrashPolicy
from opconform.run.examiner import Examined
from opconform.run.options import Options
from opconform.run.programs.check import ProgramCheck, joined
from opconform.run.programs.diagnosis import Alone, Diagnosis, afresh, has_a_deadly_step, kind_of, shrunk, step_at_fault
from opconform.run.programs.packs import Caller
from opconform.run.programs.scoreboard import ProgramScoreboard

MOST_NEW = {"eager": 100, "graph": 30}  # failures that are shrunk and turn out new; the cell is red by then
MOST_NEW_IF_COSTLY = 10
NAMED = 20  # of the goals that were missed
_OF_ONE_OP = ("unexpected-error", "fallback")  # failures that one step may cause, though the eager mode is right


class ProgramRun(CellRun):
    scoreboard: ProgramScoreboard

    def __init__(self, cell: Cell, options: Options, cpu: Callable[[], Backend]) -> None:
        super().__init__(cell, options, cpu)
        self.scoreboard = ProgramScoreboard(self._knowledge.rules)
        self._check = check = cast(ProgramCheck, cell.check)
        self._caller = Caller(cell, check, self._crashes, options.case_timeout)
        self._eager = Caller(replace(cell, mode="eager"), check, CrashPolicy([], cell.level), options.case_timeout)
        # An eager call costs next to nothing, unless it compiles too.
        self._screens = cell.mode != "eager" and not any(it.jitted for it in cell.backend.description.ops.values())
        self._goals: dict[str, bool] = {}  # those that have a program, and whether one was judged
        self._unfit: list[str] = []
        self._refusals: Counter[str] = Counter()
        self._new = 0

    def score(self, case: Case) -> Examined:
        assert isinstance(case, ProgramCase)
        board = self.scoreboard
        self._try([case])
        if found := next((it for each, it in board.diagnoses.items() if each.name == case.name), None):
            return Examined(Judgement(found.problems))
        return Examined(outcome="pass" if case in board.passed else "inconclusive")

    def _verify_its_own(self) -> None:
        if self._options.case:
            self._try(list(self._check.cases(replace(self.cell, only=self._options.case))))
        else:
            self._sweep()

    def _sweep(self) -> None:
        """A goal whose program was not judged gets another, for as long as it has one."""
        check, cell = self._check, self.cell
        ways = check.ways(cell)
        waiting = {
            goal.name + f" in {way}" * bool(ways[1:]): check.candidates(cell, goal, way)
            for goal in check.goals(cell)
            for way in ways
        }
        while waiting:
            drawn = {goal: case for goal, cases in waiting.items() if (case := self._expressible(goal, cases))}
            self._unfit += [goal for goal in waiting if goal not in drawn and goal not in self._goals]
            before = len(self.scoreboard.judged)
            self._try(list({case.name: case for case in drawn.values()}.values()))
            judged = {case.name for case in self.scoreboard.judged[before:]}
            self._goals |= {goal: case.name in judged for goal, case in drawn.items()}
            waiting = {} if self._is_hopeless else {goal: waiting[goal] for goal in drawn if not self._goals[goal]}

    def _expressible(self, goal: str, cases: Iterator[ProgramCase]) -> ProgramCase | None:
        for case in cases:
            self._goals[goal] = False
            if not (self._check.inexpressible(self.cell, case.program) or has_a_deadly_step(self.cell, case)):
                return case
        return None

    def _try(self, cases: Sequence[ProgramCase]) -> None:
        apart: list[ProgramCase] = []
        for pack in self._caller.packs(self._screened(cases, apart)):
            self._run(pack)
        for case in self._crashes.safest_first(apart):
            self._run([cast(ProgramCase, case)])

    def _screened(self, cases: Iterable[ProgramCase], apart: list[ProgramCase]) -> Iterator[ProgramCase]:
        """Those that are likely to give an answer. One that does not would cost its pack several compilations."""
        for case in cases:
            if lacked := self._check.inexpressible(self.cell, case.program):
                self._record(case, Examined(outcome="unsupported", note=lacked))
            elif self._crashes.may_crash(case):
                apart.append(case)
            elif not self._screens or (eager := self._eager.alone(case)).judgement.elements:
                yield case
            elif eager.outcome == "unsupported":
                self._record(case, eager)
            else:
                apart.append(case)

    def _run(self, pack: list[ProgramCase]) -> None:
        if self._is_hopeless or self._crashes.would_only_repeat(pack[0]):
            for case in pack:
                self.scoreboard.record(case, [], "not-run")
            return
        self._caller.refused_together = []
        results, refused = self._caller.together(pack), [*self._caller.refused_together]
        for case, examined in zip(pack, results, strict=True):
            if not examined.problems:
                self._record(case, examined)
            elif not self._trace(case, examined.problems, is_confirmed=bool(examined.replies)):
                right = [
                    each for each, result in zip(pack, results, strict=True) if each is case or not result.problems
                ]
                self._trace_together(right, case, examined.problems)
        for cases in refused:
            self._trace_together(cases)

    def _record(self, case: ProgramCase, examined: Examined) -> None:
        self._note(examined)
        self._refusals[examined.note] += examined.outcome == "unsupported"
        self._count(case, examined)

    def _trace(self, case: ProgramCase, problems: list[Problem], is_confirmed: bool) -> bool:
        """Records the failure, unless the program turns out to be right by itself."""
        board, mode = self.scoreboard, self.cell.mode
        if self._new >= MOST_NEW.get(mode, MOST_NEW_IF_COSTLY) or kind_of(problems) == "error":
            found = Diagnosis(case, problems, notes=["it was not shrunk"], is_shrunk=False)
        elif not (diagnosed := self._diagnosed(case, problems, is_confirmed)):
            return False
        else:
            found = diagnosed
        if found.alone and not found.alone.examined.problems:
            self._record(case, found.alone.examined)
            return True
        if mode == "eager" and found.is_shrunk and any(map(_is_new, board.causes(found) - board.groups.keys())):
            found = afresh(
                self._caller, Diagnosis(case, problems), found, lambda it: any(map(_is_new, board.causes(it)))
            )
            if not found.problems[0].blame:
                found = replace(found, problems=self._blamed(self._check, found.case, found.problems))
        board.diagnoses[found.case] = found
        self._new += board.is_new(found.case, found.recorded)
        board.record(found.case, found.recorded, "pass")
        return True

    def _diagnosed(self, case: ProgramCase, problems: list[Problem], is_confirmed: bool) -> Diagnosis | None:
        is_eager = self.cell.mode == "eager"
        in_eager = problems if is_eager else self._eager.alone(case).problems
        fails_eagerly = kind_of(in_eager) == kind_of(problems)

        def is_enough(found: Diagnosis, has_fewest_steps: bool) -> bool:
            """The cell shows one program for each cause. To name the cause of any other takes no more compiling."""
            causes = self.scoreboard.causes(found)
            return causes <= self.scoreboard.groups.keys() and (has_fewest_steps or not any(map(_is_new, causes)))

        kind = kind_of(problems)
        found = shrunk(self._eager if fails_eagerly and not is_eager else self._caller, case, problems, is_enough)
        if found.case is not case or not is_confirmed:
            is_repeat = not fails_eagerly and self.scoreboard.causes(found) <= self.scoreboard.groups.keys()
            again = (Diagnosis(each, self._caller.alone(each).problems) for each in dict.fromkeys([found.case, case]))
            if not (confirmed := found if is_eager or is_repeat else next((it for it in again if it.problems), None)):
                return None
            found = confirmed
        may_be_one_op = fails_eagerly or len(found.case.program.steps) == 1 or kind in _OF_ONE_OP
        alone = self._step_at_fault(found.case) if may_be_one_op else None
        notes = self._check.notes(self.cell, found.case)
        if not is_eager:
            notes.append(_in_eager_mode(self._eager.alone(found.case)))
        return Diagnosis(found.case, self._blamed(self._check, found.case, found.problems), alone, notes)

    def _step_at_fault(self, case: ProgramCase) -> Alone | None:
        calls = dict.fromkeys(self._check.calls_of(self.cell, case))
        return next(filter(None, (step_at_fault(self.cell, call, self._run_of) for call in calls)), None)

    def _trace_together(
        self, pack: Sequence[ProgramCase], wrong: ProgramCase | None = None, problems: Sequence[Problem] = ()
    ) -> None:
        """For a failure that needs other programs in the same compilation. They are dropped while it stays."""

        def failing(cases: Sequence[ProgramCase]) -> Diagnosis | None:
            case = joined(cases)
            return Diagnosis(case, found) if case and (found := self._caller.alone(case).problems) else None

        smallest, size = failing(pack), len(pack) // 2
        while smallest and size:
            rests = ([*pack[:at], *pack[at + size :]] for at in range(0, len(pack), size))
            rest = next(((each, found) for each in rests if each and (found := failing(each))), None)
            (pack, smallest), size = rest or (pack, smallest), size if rest else size // 2
        if smallest:
            self._trace(smallest.case, smallest.problems, is_confirmed=True)
        elif wrong:
            # An op that leaves its result unwritten, say, makes a program raise only now and then.
            alone = self._step_at_fault(wrong) if kind_of(problems) in _OF_ONE_OP else None
            alone = alone if alone and alone.examined.problems else None
            found = Diagnosis(wrong, list(problems), alone, ["it failed once, and not again"], is_shrunk=False)
            self.scoreboard.diagnoses[wrong] = found
            self.scoreboard.record(wrong, found.recorded, "pass")

    def _run_of(self, cell: Cell) -> CellRun:
        return CellRun(cell, self._options, self._cpu)

    def result(self) -> records.CellResult:
        board, missed = self.scoreboard, [goal for goal, is_reached in self._goals.items() if not is_reached]
        board.refused.clear()  # what sets a single op's calls apart says nothing of programs
        coverage = records.Coverage(
            goals=len(self._goals) + len(self._unfit),
            reached=len(self._goals) - len(missed),
            unfit=len(self._unfit),
            pairs=len({pair for case in board.judged if isinstance(case, ProgramCase) for pair in case.program.pairs}),
            calls=self._caller.calls,
            missed=[*missed, *self._unfit][:NAMED],
        )
        refused = ", or ".join(note[:80] for note, _ in (+self._refusals).most_common(3)) if board.judged else ""
        return msgspec.structs.replace(super().result(), coverage=coverage if coverage.goals else None, refused=refused)


def _is_new(cause: object) -> bool:
    """The cause of a known problem is the name of its entry."""
    return not isinstance(cause, str)


def _in_eager_mode(examined: Examined) -> str:
    if examined.problems:
        return "eager mode is wrong too"
    return "eager mode is right" if examined.outcome == "pass" else "eager mode cannot run it"
