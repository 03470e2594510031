"""Runs one cell: its check's cases and then the search, each failure blamed on the device or the framework."""

import shlex
import time
import traceback
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from opconform.cases.case import Case, Data
from opconform.cases.label import Label
from opconform.cases.saved import save, saved_cases
from opconform.errors import UserError
from opconform.judge.answer import Open
from opconform.judge.blame import assign_blame
from opconform.judge.problem import Problem
from opconform.results import records
from opconform.run import replays
from opconform.run.aten import AtenWatch, is_watched
from opconform.run.backend import Backend, OutOfTime
from opconform.run.breadth import CellCases, blankets
from opconform.run.cell import Cell
from opconform.run.check import Check
from opconform.run.crashes import CrashPolicy
from opconform.run.examiner import Examined, Examiner
from opconform.run.open_calls import OpenCalls
from opconform.run.options import Options, rerun_flags
from opconform.run.quarantine import is_hazardous
from opconform.run.refusals import what_sets_apart
from opconform.run.scoreboard import Scoreboard
from opconform.selection import join_case_id
from opconform.symptoms import CRASH_OR_HANG


class CellRun:
    def __init__(self, cell: Cell, options: Options, cpu: Callable[[], Backend], given: Case | None = None) -> None:
        """With a `given` call, the cell has only the cases that its check makes of that."""
        self.cell, self._options, self._cpu, self.given = cell, options, cpu, given
        self.examined: dict[Case, Examined] = {}  # kept only where few cases run
        self._is_whole = not options.case and not given
        self._knowledge = cell.knowledge
        self.scoreboard = Scoreboard(self._knowledge.rules)
        self._crashes = CrashPolicy(self._knowledge.rules, cell.level)
        self._examiner = Examiner(cell, cell.backend, self._crashes, options.case_timeout)
        self._parts = cell.check.parts(cell)
        self._later_parts: dict[Case, Check] = {}
        self._worst_ulp = self._worst_share = 0.0
        self._closest: records.Closest | None = None
        self._open_calls = OpenCalls(cell)
        self._replays: dict[str, records.ReplayOutcome] = {}
        self._notes: dict[str, str] = {}  # the first for each outcome
        self._is_cut_short = False
        self._started = time.perf_counter()

    def run(self) -> "CellRun":
        if self.cell.lacking or self.cell.backend.gave_up:
            return self
        self.cell.backend.make_room()
        try:
            # Overflow and NaN are what the cases are made of.
            with np.errstate(all="ignore"), self.cell.check.around(self.cell):
                if self.given:
                    self._verify_the_call(self.given)
                else:
                    self._verify(self._parts[0], self._saved_cases())
                    if not self.cell.only_replays:
                        self._verify_its_own()
                    self._replay()
                self._record_late_crashes()
                self._discount_empty_cases()
        except OutOfTime:
            self._is_cut_short = True
        except (UserError, OSError):
            raise
        except Exception as error:  # a generator or a reference; the other cells can still run
            frames = [f"in {f.name}, {f.filename}:{f.lineno}" for f in traceback.extract_tb(error.__traceback__)[-4:]]
            message = "\n".join([f"making the cases failed: {type(error).__name__}: {error}", *frames])
            self.scoreboard.record(self._stand_in("cases"), [Problem("error", message)], "pass")
        return self

    def searched(self) -> list[records.Finding]:
        """The new findings of the search alone."""
        with np.errstate(all="ignore"), self.cell.check.around(self.cell):
            self._search()
        return self.result().new_findings if self.scoreboard.has_new else []

    def check_of(self, case: Case) -> Check:
        """The part of the cell's check that a case came from."""
        return self._later_parts.get(case, self._parts[0])

    def examine(self, check: Check, case: Case) -> Examined:
        """Runs one case without counting it, and says whose fault its problems are."""
        examined = self._examiner.examine(check, case)
        if examined.judgement.worst_share > self._worst_share:
            self._closest = records.Closest(case.size, float(f"{examined.judgement.worst_ulp:.3g}"))
        self._note(examined)
        if examined.problems:
            examined.judgement.problems = self._blamed(check, case, examined.problems)
        return examined

    def score(self, case: Case) -> Examined:
        """Runs one case by itself, and counts it as the cell's."""
        examined = self._examine_for_entries(self._parts[0], case)
        self._count(case, examined)
        return examined

    def result(self) -> records.CellResult:
        cell, board = self.cell, self.scoreboard
        if self._is_cut_short and not board.has_new:  # a part of a cell is no pass
            return records.not_run(cell.backend.name, cell.backend.device, cell.key, records.OUT_OF_TIME)
        lacking = cell.lacking
        # No form or layout may fit the few cases that a cell has: that is no pass, and nothing is left to run.
        is_empty = not board.counts.total() and not cell.backend.gave_up and not self._options.case
        with np.errstate(all="ignore"):
            findings = board.findings(self._identify)
            refused = what_sets_apart(board.refused, board.judged, lambda case: self.check_of(case).calls)
            open_calls = self._open_calls.noted()
            too_broad = self._blankets({finding.known for finding in findings} - self._replays.keys())
            aten = self._watch_aten(findings) if is_watched(cell) and not self.given else None
        note = self._notes.get("unsupported") or self._notes.get("inconclusive", "")
        if board.verdict == "unjudged":
            note = note or "the spec leaves each of its cases open"
        note = records.OUT_OF_TIME if self._is_cut_short else note
        return records.CellResult(
            framework=cell.backend.name,
            device=cell.backend.device,
            op=cell.subject.op,
            check=cell.check.name,
            dtype=cell.dtype,
            mode=cell.mode,
            verdict="unsupported" if lacking or is_empty else board.verdict,
            cases=board.counts.total(),
            elements=board.elements,
            counts=dict(+board.counts),
            findings=findings,
            blankets=too_broad,
            worst_ulp=float(f"{self._worst_ulp:.3g}") if self._worst_share else None,
            worst_share=float(f"{self._worst_share:.3g}") or None,
            seconds=round(time.perf_counter() - self._started, 3),
            note=lacking or cell.backend.gave_up or ("no case applies" if is_empty else note),
            refused=refused,
            trail=board.outcomes.trail(cell.level, self._knowledge),
            aten=aten,
            closest=self._closest,
            open_calls=open_calls,
            replays=self._replays,
        )

    def _verify_the_call(self, call: Case) -> None:
        cell = self.cell
        for part in self._parts if cell.check.suits(cell.subject, cell.mode) and cell.check.applies(cell) else ():
            self._verify(part, part.cases_of_call(self.cell, call))

    def _watch_aten(self, findings: list[records.Finding]) -> records.AtenOps | None:
        """Also gives each finding its own. A call that kills a device's worker can be watched only on the CPU."""
        board, watch = self.scoreboard, AtenWatch(self.cell, self.check_of)
        passed, refused = (
            [c for c in cases if not self._crashes.may_crash(c)] for cases in (board.passed, board.refused)
        )
        aten = watch.of_cell(passed, refused)
        for finding, group in zip(findings, board.in_order, strict=True):
            if finding.symptom in CRASH_OR_HANG:
                if finding.blame == "device":
                    finding.aten = watch.under(group.case, self._cpu())
                elif passed and not group.case.label.broken:
                    finding.aten = watch.under(passed[0], self.cell.backend)
            elif finding.symptom not in ("error", "missing-error") and not self._crashes.may_crash(group.case):
                finding.aten = watch.under(group.case, self.cell.backend)
        return aten

    def _saved_cases(self) -> Iterable[Case]:
        """Those that earlier searches found."""
        cell = self.cell
        return saved_cases(self._options.saved_cases, cell.scope, cell.check.name) if cell.is_of_an_op else ()

    def _verify_its_own(self) -> None:
        for part in self._parts:
            self._verify(part, part.cases(replace(self.cell, only=self._options.case)))
        if not self.scoreboard.counts["pass"] and not self.scoreboard.has_new:
            self._verify(self._parts[0], self.cell.check.spare_cases(self.cell))
        self._search()

    def _verify(self, check: Check, cases: Iterable[Case]) -> None:
        """Runs every case, so that one bug never hides the next."""
        chosen = (case for case in cases if self._options.case in (None, case.name))
        for case in self._examiner.ahead(check, self._crashes.safest_first(chosen)):
            if check is not self._parts[0]:
                self._later_parts[case] = check
            if self._is_hopeless or self._crashes.would_only_repeat(case):
                self.scoreboard.record(case, [], "not-run")
            else:
                examined = self._examine_for_entries(check, case)
                self._count(case, examined)
                self._open_calls.note(case, examined.replies)

    def _replay(self) -> None:
        """Runs the kept case of each known bug that the other cases have not shown."""
        board = self.scoreboard
        for bug, kept in self.cell.kept.items():
            if bug in board.groups or self._options.case not in (None, kept.name) or self.cell.backend.gave_up:
                continue
            if (case := replays.case_of(kept, self.cell)) is None:
                self._replays[bug] = "lost"
                continue
            examined = self.score(case)
            self._replays[bug] = "present" if bug in board.groups else replays.outcome_without_the_bug(examined)

    def _search(self) -> None:
        """Looks for a failure that the other cases missed."""
        cell, board, check = self.cell, self.scoreboard, self.cell.check
        if not self._examples or board.has_new or self._is_hopeless or board.verdict == "unsupported":
            return
        if board.has_exact:  # it would only find that fault again, in a case whose answer no entry lists
            return
        from opconform.cases.search import search  # Hypothesis is slow to import, and the smoke level needs none

        def fails(case: Case) -> bool:
            if self._crashes.would_only_repeat(case):
                return False
            examined = self._examine_for_entries(check, case)
            if board.is_new(case, examined.problems):
                failures[case] = examined.problems
            elif not examined.problems and not failures:
                board.record(case, [], examined.outcome)
            return case in failures

        failures: dict[Case, list[Problem]] = {}
        if found := search(cell.scope, self._examples, check.search_data, partial(check.variants, cell), fails):
            board.record(save(self._options.saved_cases, cell.scope, check.name, found), failures[found], "pass")

    def _examine_for_entries(self, check: Check, case: Case) -> Examined:
        """Only a failure that an entry might lay to earlier calls is tried in a new process, which may take seconds."""
        examined, board = self.examine(check, case), self.scoreboard
        if is_hazardous(case) or not any(rule.match.after_other_calls for rule in self._knowledge.rules):
            return examined
        left_behind = [replace(problem, after_other_calls=True) for problem in examined.problems]
        if board.is_new(case, examined.problems) and not board.is_new(case, left_behind):
            self.cell.backend.restart()
            afresh = self._examiner.examine(check, case)
            if afresh.outcome == "pass" and not afresh.problems:
                examined.judgement.problems = left_behind
        return examined

    def _blamed(self, check: Check, case: Case, problems: list[Problem]) -> list[Problem]:
        """What is wrong on a device is tried on the same framework's CPU, to say whose fault it is."""
        if self.cell.backend.has_cpu_twin:
            on_cpu = self._cpu_examiner.examine(check, case)
            if on_cpu.problems or on_cpu.reached_the_judge:  # a CPU that has no such kernel has no say
                return list(assign_blame(problems, on_cpu.problems))
        return problems

    def _count(self, case: Case, examined: Examined) -> None:
        self.scoreboard.record(case, examined.problems, examined.outcome)
        if not self._is_whole:
            self.examined[case] = examined

    def _record_late_crashes(self) -> None:
        """A call that crashed only after others was judged by itself. The crash is the fault of an earlier one."""
        for late in self._examiner.late_crashes():
            culprit, crash = late.culprit, late.crash
            who = culprit.id if culprit else "an earlier call"
            headline = f"{who} damaged memory: in a later call the worker {crash.how}"
            problem = Problem("crash", f"{headline}\nthe later call was {late.victim.id}\n{crash.stderr}")
            if culprit and culprit.cell == self.cell.key:
                self.scoreboard.record(culprit.case, [problem], "pass")
            elif not culprit and late.has_likely_cause:
                self.scoreboard.record(self._stand_in("earlier-calls"), [], "inconclusive")
                self._notes.setdefault("inconclusive", problem.message.partition("\n")[0])
            else:
                self.scoreboard.record(self._stand_in("earlier-calls"), [problem], "pass")

    def _stand_in(self, name: str) -> Case:
        """For a problem that is no one case's."""
        return Case(Label("declared", name), self.cell.dtype, Data.of({}, Open("")))

    def _discount_empty_cases(self) -> None:
        """A backend with no kernel may still get zero-size cases right, by never looking for one."""
        board = self.scoreboard
        if not board.rests_on_empty_cases or not self._is_whole:
            return
        if any(not case.is_empty for case in board.refused):
            board.discount("inconclusive")
        elif doubt := self._examiner.doubt_of_kernel(board.judged[0]):
            self._note(doubt)
            board.discount(doubt.outcome)

    def _note(self, examined: Examined) -> None:
        self._worst_ulp = max(self._worst_ulp, examined.judgement.worst_ulp)
        self._worst_share = max(self._worst_share, examined.judgement.worst_share)
        if examined.note:
            self._notes.setdefault(examined.outcome, examined.note)

    @cached_property
    def _cpu_examiner(self) -> Examiner:
        """With a crash policy of its own, since the CPU's crashes are not the device's."""
        crashes = CrashPolicy(self._knowledge.rules, self.cell.level, on_the_cpu=True)
        return Examiner(self.cell, self._cpu(), crashes, self._options.case_timeout)

    def _blankets(self, applied: set[str | None]) -> list[str]:
        """Of the entries that were written for this backend, and the inherited ones that covered something."""
        rules = [rule for rule in self._knowledge.rules if rule.name in applied or not rule.inherited]
        is_whole = self.scoreboard.counts.total() and self._is_whole and not self.cell.only_replays
        return blankets(rules, CellCases(self.cell)) if rules and is_whole else []

    @property
    def _examples(self) -> int:
        """How many cases the search tries."""
        options, cell = self._options, self.cell
        if not self._is_whole or cell.mode != "eager" or not cell.is_of_an_op or not cell.check.examples:
            return 0
        if cell.dtype not in cell.spec.model.dtypes.supported:
            return 0
        usual = cell.check.examples.get(cell.level, 0) if cell.scope.is_primary else 0
        # The nightly level searches every cell if it is told how much; the others, only where they would anyway.
        return options.examples if options.examples is not None and (usual or cell.level == "nightly") else usual

    @property
    def _is_hopeless(self) -> bool:
        return bool(self.cell.backend.gave_up) or self._crashes.is_hopeless(self.scoreboard.has_new)

    def _identify(self, case: Case) -> tuple[str, str]:
        backend, options = self.cell.backend, self._options.as_given or self._options
        case_id = join_case_id(self.cell.key, case.name)
        words = ["opconform", "repro", case_id, f"--framework={backend.framework}", f"--device={backend.device}"]
        words += rerun_flags(options, is_saved=case.label.source == "saved")
        return case_id, shlex.join(words)
