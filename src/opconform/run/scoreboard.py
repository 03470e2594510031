"""Keeps the score of one cell, and groups its problems into findings by cause."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from opconform.cases.case import Case
from opconform.judge.acceptance import MUST_RAISE
from opconform.judge.explain import explain, shared_tags, worst_ulp
from opconform.judge.fingerprint import fingerprint
from opconform.judge.problem import AFTER_OTHER_CALLS, Problem
from opconform.judge.tags import ORDINARY
from opconform.judge.wording import further_inputs
from opconform.known.matching import divide, lists_answer
from opconform.known.model import Rule
from opconform.results.records import CONFORMING, JUDGED, Finding, Verdict, verdict_of, worst
from opconform.run.likeness import Likeness
from opconform.run.trail import Outcomes
from opconform.symptoms import CRASH_OR_HANG


@dataclass
class Occurrences:
    known: str | None
    case: Case  # the smallest
    problem: Problem
    cases: int = 1
    names: set[str] = field(default_factory=set)  # of its cases
    likeness: Likeness = field(default_factory=Likeness)  # if it is new


class Scoreboard:
    def __init__(self, rules: list[Rule]) -> None:
        self.counts: Counter[str] = Counter()
        self.elements = 0
        self.judged: list[Case] = []
        self.passed: list[Case] = []
        self.refused: list[Case] = []
        self.groups: dict[object, Occurrences] = {}
        self.outcomes = Outcomes()
        self._rules = rules
        self.has_exact = False  # whether an entry covered a failure by its very answer

    def is_new(self, case: Case, problems: Iterable[Problem]) -> bool:
        return any(rule is None for problem in problems for rule, _ in self._divide(problem, case))

    def record(self, case: Case, problems: list[Problem], otherwise: str) -> None:
        divided = [(*part, whole) for whole in problems for part in self._divide(whole, case)]
        parts = [(rule, part) for rule, part, _ in divided]
        self.has_exact |= any(lists_answer(rule.match, case, problem) for rule in self._rules for problem in problems)
        outcome = worst(_verdict(*part) for part in parts) if parts else otherwise
        self.counts[outcome] += 1
        self.elements += 0 if outcome == "not-run" else case.elements
        self.outcomes.note(case.label, outcome, map(fingerprint, problems))
        if outcome in JUDGED:
            self.judged.append(case)
        elif outcome == "unsupported":
            self.refused.append(case)
        if outcome == "pass":
            self.passed.append(case)
        causes = {rule.name if rule else self._cause(case, it): (rule, it) for rule, it in reversed(parts)}
        for cause, (rule, problem) in causes.items():
            if group := self.groups.get(cause):
                group.cases += 1
                if case.size < group.case.size:
                    group.case, group.problem = case, problem
            else:
                self.groups[cause] = Occurrences(rule.name if rule else None, case, problem)
            self.groups[cause].names.add(case.name)
        for rule, part, whole in divided:
            if rule is None:
                self.groups[self._cause(case, part)].likeness.add(case, part, whole)

    def _divide(self, problem: Problem, case: Case) -> Iterator[tuple[Rule | None, Problem]]:
        return divide(problem, case, self._rules)

    def _cause(self, case: Case, problem: Problem) -> object:
        return cause_of(case, problem)

    @property
    def has_new(self) -> bool:
        return any(group.known is None for group in self.groups.values())

    @property
    def verdict(self) -> Verdict:
        counts = self.counts
        if judged := [verdict for verdict in JUDGED if counts[verdict]]:
            return worst([*judged, "partial"] if counts["unsupported"] else judged)
        if counts["unsupported"]:
            return "unsupported"
        return "unjudged" if counts.total() and not counts["not-run"] else "not-run"

    @property
    def rests_on_empty_cases(self) -> bool:
        return self.verdict in CONFORMING and all(case.is_empty for case in self.judged)

    def discount(self, outcome: str) -> None:
        """Takes back the cases that conformed."""
        self.counts[outcome] += sum(self.counts.pop(verdict, 0) for verdict in CONFORMING)
        self.judged.clear()
        self.passed.clear()
        self.outcomes.discount(outcome)

    def findings(self, identify: Callable[[Case], tuple[str, str]]) -> list[Finding]:
        """`identify` gives a case's id and the command that reruns it."""
        return [self._finding(group, *identify(group.case)) for group in self.in_order]

    @property
    def in_order(self) -> list[Occurrences]:
        """The new ones first, and of those the crashes."""
        return sorted(self.groups.values(), key=_urgency)

    def _finding(self, group: Occurrences, case_id: str, rerun: str) -> Finding:
        case, problem = group.case, group.problem
        summary, details = explain(problem, case.args, case.dtype, case.called_with)
        details += [*case.remarks, *[AFTER_OTHER_CALLS] * problem.after_other_calls]
        smaller = {other.size for other in self.judged if other.size < case.size}
        if group.cases > 1 and len(smaller) > 1 and case.size > 64:
            details.append(f"shows from {case.size:,} elements on, and in no case of {max(smaller):,} or fewer")
        return Finding(
            case=case_id,
            symptom=problem.symptom,
            known=group.known,
            cases=group.cases,
            summary=summary,
            details=details,
            tags=list(shared_tags(problem, case.args, case.dtype)),
            blame=problem.blame,
            rerun=rerun,
            fingerprint=fingerprint(problem),
            marks=self.outcomes.failing(group.names),
            pattern=None if group.known else group.likeness.pattern(self.judged),
            failures=list(group.likeness.failures),
            size=case.size,
            ulp=worst_ulp(problem),
            inputs=further_inputs(case.called_with),
        )


def _verdict(rule: Rule | None, problem: Problem) -> Verdict:
    return verdict_of(problem.symptom, rule is not None and rule.entry.kind == "convention")


def _urgency(group: Occurrences) -> tuple[bool, bool, int]:
    return group.known is not None, group.problem.symptom not in CRASH_OR_HANG, group.case.size


def cause_of(case: Case, problem: Problem) -> object:
    """What new problems must share to be told as one."""
    if problem.symptom == "missing-error" and case.label.source == "derived":  # many changes break the same rule
        return problem.symptom, requirement_of(problem), "zero-size" in case.shape_tags
    if problem.symptom == "missing-error":
        return problem.symptom, case.label.flaw, "zero-size" in case.shape_tags
    if case.label.source == "derived" and problem.symptom in CRASH_OR_HANG:  # their messages are all alike
        return problem.symptom, case.label.flaw
    if problem.mismatch:
        special = [tag for tag in shared_tags(problem, case.args, case.dtype) if tag not in ORDINARY]
        return problem.symptom, problem.blame, *special[:1]
    return problem.symptom, problem.blame, only_words(problem.message.partition("\n")[0])[:80]


def requirement_of(problem: Problem) -> str:
    """What an accepted call failed to meet, without its numbers."""
    return only_words(problem.message.partition(MUST_RAISE)[2])


def only_words(message: str) -> str:
    """So that messages which differ in their numbers and shapes alone are equal."""
    return re.sub(r"[^A-Za-z]+", " ", message)
