"""The verdict on a model: what became of each call of its workload, in one column."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from opconform.results.column import Column
from opconform.results.marks import failures, mark
from opconform.results.records import WORKLOAD_CHECK, CellResult, Finding, Workload, WorkloadCall
from opconform.selection import join_case_id

Fate = Literal["wrong", "missing", "fallen back", "not judged", "not covered", "right"]
FATES: tuple[Fate, ...] = get_args(Fate)
"""What can become of a call, worst first."""
TONES: dict[Fate, str] = {
    "wrong": "new",
    "missing": "absent",
    "fallen back": "known",
    "not judged": "unjudged",
    "not covered": "unsupported",
    "right": "pass",
}
_BY_OUTCOME: dict[str, Fate] = {
    "crash": "wrong",
    "timeout": "wrong",
    "fail": "wrong",
    "unsupported": "missing",
    "fallback": "fallen back",
    "differs": "right",
    "pass": "right",
}
_WHY_UNJUDGED = {"unspecified": "the spec leaves the call open", "not-run": "it was not run"}


class Outcome(NamedTuple):
    fate: Fate
    why: str = ""
    case: str = ""  # the id of the case that showed it, if it has a finding
    finding: Finding | None = None

    @property
    def rank(self) -> tuple[int, bool]:
        return FATES.index(self.fate), bool(self.finding and self.finding.known)

    @property
    def known(self) -> str | None:
        return self.finding.known if self.finding else None

    @property
    def rerun(self) -> str:
        return self.finding.rerun.replace(self.finding.case, self.case) if self.finding else ""


@dataclass(frozen=True)
class CallGroup:
    """The calls of one operator that had the same fate."""

    op: str
    fate: Fate
    calls: list[tuple[WorkloadCall, Outcome]]  # new findings first, then the most frequent

    @property
    def count(self) -> int:
        return sum(call.count for call, _ in self.calls)

    @property
    def example(self) -> WorkloadCall:
        return self.calls[0][0]

    @property
    def outcome(self) -> Outcome:
        """Of the example."""
        return self.calls[0][1]


@dataclass(frozen=True)
class ModelVerdict:
    name: str
    workload: Workload
    column: Column
    calls: list[tuple[WorkloadCall, Outcome]]  # all but the bookkeeping

    @cached_property
    def counts(self) -> dict[Fate, int]:
        """Of every fate, worst first. A call counts as often as the script made it."""
        return {fate: sum(call.count for call, outcome in self.calls if outcome.fate == fate) for fate in FATES}

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def fate(self) -> Fate:
        """The worst."""
        return next((fate for fate, count in self.counts.items() if count), "not judged")

    def percent(self, count: int) -> str:
        return percent(count, self.total)

    @property
    def coverage(self) -> str:
        """The share of the computing calls that map to a spec."""
        computing = [call for call, _ in self.calls if call.kind == "computes"]
        return percent(sum(call.count for call in computing if not call.uncovered), sum(c.count for c in computing))

    @cached_property
    def groups(self) -> list[CallGroup]:
        """Of the calls that were not right: the worst fate first, and within one the operator that is called most."""
        grouped: dict[tuple[str, Fate], list[tuple[WorkloadCall, Outcome]]] = defaultdict(list)
        for call, outcome in sorted(self.calls, key=lambda pair: (pair[1].rank, -pair[0].count)):
            grouped[call.op, outcome.fate].append((call, outcome))
        groups = (CallGroup(op, fate, calls) for (op, fate), calls in grouped.items() if fate != "right")
        return sorted(groups, key=lambda group: (FATES.index(group.fate), -group.count))

    @property
    def bookkeeping(self) -> dict[str, int]:
        """The calls that have no result to judge, by operator."""
        counts: Counter[str] = Counter()
        for call in self.workload.calls:
            counts[call.op] += call.count * (call.kind == "bookkeeping")
        return dict((+counts).most_common())

    @property
    def shares(self) -> str:
        usual = (pair for pair in self.counts.items() if pair[1] or pair[0] != "not judged")
        return ", ".join(f"{self.percent(count)} {fate}" for fate, count in usual)

    @property
    def notes(self) -> list[str]:
        notes = [f"The trace is incomplete: {self.workload.incomplete}."] if self.workload.incomplete else []
        notes.append(f"{self.coverage} of its computing calls map to a spec.")
        if kept := self.bookkeeping:
            listed = ", ".join(f"{op} {count:,}" for op, count in kept.items())
            notes.append(f"Not in the shares, since they compute nothing: {listed}.")
        return notes


def percent(count: int, total: int) -> str:
    """Only none is 0%, and only all is 100%."""
    if count in (0, total):
        return "100%" if count else "0%"
    share = 100 * count / total
    return "<0.1%" if share < 0.1 else f"{min(share, 99.9):.1f}%"


def model_verdicts(columns: Iterable[Column]) -> list[ModelVerdict]:
    """Of each workload, in each column that ran it."""
    columns = list(columns)
    names = dict.fromkeys(name for column in columns for name in column.run.workloads)
    return [verdict for name in names for column in columns if (verdict := model_verdict(column, name))]


def model_verdict(column: Column, name: str) -> ModelVerdict | None:
    """None if the column has no such workload. A call that ran in several modes has the worst of its fates."""
    if (workload := column.run.workloads.get(name)) is None:
        return None
    cells: dict[str, list[CellResult]] = defaultdict(list)
    for cell in column.cells.values():
        if cell.check == WORKLOAD_CHECK:
            cells[f"{cell.op}/{cell.dtype}"].append(cell)

    def outcome_of(call: WorkloadCall) -> Outcome:
        if call.uncovered:
            return Outcome("not covered", call.uncovered)
        outcomes = [Outcome("not judged", call.unjudged)] if call.unjudged else []
        for where, _, stem in (test.rpartition("/") for test in call.tests):
            outcomes += [each for cell in cells[where] for each in _outcomes(cell, stem)] or [_NOT_RUN]
        return min(outcomes, key=lambda outcome: outcome.rank, default=_NOT_RUN)

    calls = [(call, outcome_of(call)) for call in workload.calls if call.kind != "bookkeeping"]
    return ModelVerdict(name, workload, column, calls)


_NOT_RUN = Outcome("not judged", _WHY_UNJUDGED["not-run"])


def _outcomes(cell: CellResult, stem: str) -> Iterator[Outcome]:
    """Of the cases that make one call, each with another kind of data."""
    all_named = cell.trail.outcomes if cell.trail else {}
    named = {name: outcome for name, outcome in all_named.items() if name.startswith(stem)}
    if not all_named and cell.verdict == "unsupported":  # the adapter lacks the op, the dtype or the mode
        yield Outcome("missing", cell.note)
    elif not named:
        yield _NOT_RUN
    for name, outcome in named.items():
        if outcome == "unspecified" and len(set(named.values())) > 1:  # other data gave evidence
            continue
        fate = _BY_OUTCOME.get(outcome, "not judged")
        if finding := next((each for each in cell.findings if mark(name) in failures(each)), None):
            yield Outcome(fate, finding.summary, join_case_id(cell.key, name), finding)
        else:
            yield Outcome(fate, "" if fate == "right" else _WHY_UNJUDGED.get(outcome, cell.note))
