"""Keeps the score of one cell, and groups its problems into findings by cause."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from opconform.cases.case import Case
from opconform.judge.explain import explain, shared_tags
from opconform.judge.problem import Problem
from opconform.judge.tags import ORDINARY
from opconform.known.matching import divide
from opconform.known.model import Rule
from opconform.results.records import WORST_FIRST, Finding, Verdict, worst

_OWN_VERDICT: dict[str, Verdict] = {"crash": "crash", "timeout": "timeout", "fallback": "fallback", "error": "error"}


@dataclass
class Group:
    known: str | None
    case: Case  # the smallest
    problem: Problem
    cases: int = 1


class Ledger:
    def __init__(self, rules: list[Rule]) -> None:
        self.counts: Counter[str] = Counter()
        self.lacked_kernel = 0  # of the unsupported cases; the rest have attributes that the API cannot express
        self.groups: dict[object, Group] = {}
        self._rules = rules
        self._sizes: set[int] = set()

    def is_new(self, case: Case, problems: Iterable[Problem]) -> bool:
        return any(rule is None for problem in problems for rule, _ in divide(problem, case, self._rules))

    def record(self, case: Case, problems: list[Problem], otherwise: str) -> None:
        parts = [part for problem in problems for part in divide(problem, case, self._rules)]
        self.counts[worst(self._verdict(*part) for part in parts) if parts else otherwise] += 1
        self._sizes.add(case.size)
        causes = {rule.name if rule else cause_of(case, problem): (rule, problem) for rule, problem in reversed(parts)}
        for cause, (rule, problem) in causes.items():
            if group := self.groups.get(cause):
                group.cases += 1
                if case.size < group.case.size:
                    group.case, group.problem = case, problem
            else:
                self.groups[cause] = Group(rule.name if rule else None, case, problem)

    @property
    def has_new(self) -> bool:
        return any(group.known is None for group in self.groups.values())

    @property
    def verdict(self) -> Verdict:
        verdict = worst(verdict for verdict in WORST_FIRST if self.counts[verdict])
        # A framework with no kernel may still get a zero-size case right, by never looking for one.
        if verdict == "pass" and self.lacked_kernel > self.counts["pass"]:
            return "unsupported"
        return "pass" if verdict == "not-run" and self.counts["unspecified"] else verdict

    def findings(self, identify: Callable[[Case], tuple[str, str]]) -> list[Finding]:
        """The new ones first. `identify` gives a case's id and the command that reruns it."""
        groups = sorted(self.groups.values(), key=lambda group: (group.known is not None, group.case.size))
        return [self._finding(group, *identify(group.case)) for group in groups]

    def _finding(self, group: Group, case_id: str, rerun: str) -> Finding:
        case, problem = group.case, group.problem
        summary, details = explain(problem, case.args, case.dtype)
        smaller = [size for size in self._sizes if size < case.size]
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
        )

    def _verdict(self, rule: Rule | None, problem: Problem) -> Verdict:
        verdict = _OWN_VERDICT.get(problem.symptom, "fail")
        return "differs" if verdict == "fail" and rule and rule.entry.kind == "convention" else verdict


def cause_of(case: Case, problem: Problem) -> object:
    """What new problems must share to be told as one."""
    if problem.symptom == "missing-error":
        return problem.symptom, case.name.partition("-on-")[0], "zero-size" in case.shape_tags
    if problem.mismatch:
        special = [tag for tag in shared_tags(problem, case.args, case.dtype) if tag not in ORDINARY]
        return problem.symptom, problem.blame, *special[:1]
    return problem.symptom, problem.blame, re.sub(r"[^A-Za-z]+", " ", problem.message.partition("\n")[0])[:80]
