"""What changed between two runs, cell by cell."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from opconform.report.continuity import appeared_and_gone
from opconform.report.matrix import Heading, in_order
from opconform.report.status import NOT_RUN, status_of
from opconform.report.text import count, some
from opconform.results.column import Column
from opconform.results.marks import failures, is_found
from opconform.results.records import FAILING, JUDGED, WORST_FIRST, CellKey, CellResult, Finding, Run, Verdict
from opconform.symptoms import symptom_words

ChangeKind = Literal["regression", "new-finding", "lost-coverage", "accuracy", "fix", "new-coverage"]
KINDS: dict[ChangeKind, str] = {
    "regression": "broke",
    "new-finding": "new finding",
    "lost-coverage": "stopped running",
    "accuracy": "less accurate",
    "fix": "fixed",
    "new-coverage": "started running",
}


@dataclass
class Change:
    kind: ChangeKind
    regression: bool
    key: CellKey
    old: CellResult | None
    new: CellResult | None
    findings: list[Finding] = field(default_factory=list)  # those that appeared, or for a fix those that went

    @property
    def transition(self) -> str:
        old, new = ((status_of(cell) if cell else NOT_RUN).label for cell in (self.old, self.new))
        if old != new:
            return f"{old} → {new}"
        return f"in part; still {new}" if self.kind == "fix" else f"still {new}"

    @property
    def detail(self) -> str:
        if self.kind == "accuracy" and self.old and self.new:
            return f"worst error {self.old.worst_share:.1%} → {self.new.worst_share:.1%} of the bound"
        if self.findings:
            finding = self.findings[0]
            blame = f" (the {finding.blame}'s fault)" if finding.blame else ""
            what = ": ".join(filter(None, [symptom_words(finding.symptom) + blame, finding.summary]))
            return f"was: {what}" if self.kind == "fix" else what
        if self.kind == "lost-coverage" and self.old and self.new and self.new.verdict in JUDGED:
            counts = (
                f"{_refused(self.new):,} of {count(self.new.cases, 'case')} unsupported, was {_refused(self.old):,}"
            )
            return ": ".join(filter(None, [counts, self.new.refused or self.new.note]))
        return self.new.note if self.new else ""


@dataclass
class ChangeGroup:
    """Changes of one kind that read as one line: in one op, or in the many ops that came or went together."""

    changes: list[Change]

    @cached_property
    def lead(self) -> Change:
        """The plainest, which speaks for the rest."""
        return min(self.changes, key=lambda change: (change.key[1] != "values", change.key[2] != "float32"))

    @property
    def regression(self) -> bool:
        return any(change.regression for change in self.changes)

    @property
    def has_new_findings(self) -> bool:
        return any(change.new and change.new.new_findings for change in self.changes)

    @property
    def transition(self) -> str:
        transitions = {change.transition for change in self.changes}
        return transitions.pop() if len(transitions) == 1 else "now not run"

    @property
    def ops(self) -> list[str]:
        return sorted({change.key[0] for change in self.changes})

    @property
    def where(self) -> str:
        checks, dtypes, modes = (in_order(change.key[part] for change in self.changes) for part in (1, 2, 3))
        places = " · ".join(some(names, 2) for names in (checks, dtypes, modes))
        return places if len(self.changes) == 1 else f"{count(len(self.changes), 'cell')}: {places}"


@dataclass
class ColumnDiff:
    old: Column | None
    new: Column | None

    @property
    def column(self) -> Column:
        column = self.new or self.old
        assert column is not None
        return column

    @cached_property
    def changes(self) -> list[Change]:
        old, new = (column.cells if column else {} for column in (self.old, self.new))
        runs = (self.old or self.column).run, self.column.run
        changes = (_compare(key, old.get(key), new.get(key), *runs) for key in sorted(old | new))
        return [change for change in changes if change]

    @cached_property
    def groups(self) -> list[ChangeGroup]:
        """Regressions first."""
        groups: dict[object, list[Change]] = defaultdict(list)
        for change in self.changes:
            in_part = change.kind == "lost-coverage" and change.new and change.new.verdict in JUDGED
            wholesale = change.kind in ("lost-coverage", "new-coverage") and not change.findings and not in_part
            if change.kind == "lost-coverage" and (change.new is None or change.new.verdict == "not-run"):
                groups["not run"].append(change)
            else:
                groups[change.kind, change.regression, change.transition, wholesale or change.key[0]].append(change)
        return sorted(map(ChangeGroup, groups.values()), key=lambda g: (not g.regression, [*KINDS].index(g.lead.kind)))

    @property
    def regressions(self) -> int:
        return sum(change.regression for change in self.changes)

    @cached_property
    def environment(self) -> dict[str, tuple[str | None, str | None]]:
        """Each version or setting that changed, with its old and new value: the suspects."""
        if not (self.old and self.new):
            return {}
        old, new = environment_of(self.old), environment_of(self.new)
        return {name: (old.get(name), new.get(name)) for name in old | new if old.get(name) != new.get(name)}

    @property
    def hardware(self) -> list[str]:
        """How it changed."""
        names = {name for column in (self.old, self.new) if column for name in hardware_of(column)}
        return [_moved(name, *values) for name, values in self.environment.items() if name in names]

    @property
    def notes(self) -> list[str]:
        if self.new is None:
            return ["not run"]
        moved = (_moved(name, *values) for name, values in self.environment.items())
        notes = [f"hardware: {note}" if note in self.hardware else note for note in moved]
        if self.old is None:
            notes.append("first results")
        elif self.regressions and not notes:
            notes.append("no version, setting, spec or seed changed")
        heading = Heading(self.new)
        return [*notes, *heading.terms, *([f"{heading.state}: {heading.trouble}"] if heading.trouble else [])]


@dataclass
class Diff:
    columns: list[ColumnDiff]

    @property
    def regressions(self) -> int:
        return sum(column.regressions for column in self.columns)

    @property
    def counts(self) -> dict[ChangeKind, int]:
        """Cells, by kind of change."""
        kinds = [change.kind for column in self.columns for change in column.changes]
        return {kind: kinds.count(kind) for kind in KINDS}

    @property
    def headline(self) -> str:
        return f"{count(self.regressions, 'cell')} regressed" if self.regressions else "No regressions"


def compare(old: list[Column], new: list[Column]) -> Diff:
    before, after = ({column.key: column for column in columns} for columns in (old, new))
    return Diff([ColumnDiff(before.get(key), after.get(key)) for key in sorted(before | after)])


def _moved(name: str, old: str | None, new: str | None) -> str:
    return f"{name} {old or 'none'} → {new or 'none'}"


def _compare(key: CellKey, old: CellResult | None, new: CellResult | None, before: Run, after: Run) -> Change | None:
    was: Verdict = old.verdict if old else "not-run"
    now: Verdict = new.verdict if new else "not-run"
    if old is None or was not in JUDGED:
        if new is None or now not in JUDGED:
            return None
        # A clean refusal that turned into a wrong answer is a loss; a first test that fails is not.
        broke = was != "not-run" and status_of(new).tone == "new"
        return Change("regression" if broke else "new-coverage", broke, key, old, new, new.findings)
    if new is None or now == "not-run":
        return Change("lost-coverage", was not in FAILING, key, old, new) if _judged(old) else None
    if now not in JUDGED:
        is_lost = before.format > 1 or not new.counts or _refused(new) > _refused(old)
        is_lost = is_lost and _judged(old) > 0 and not _counts_otherwise(old, before, after)
        return Change("lost-coverage", True, key, old, new) if is_lost else None

    appeared, gone = appeared_and_gone(old, new, before, after)
    was, now = ("pass" if verdict == "partial" else verdict for verdict in (was, now))  # the counts tell these apart
    graver = WORST_FIRST.index(now) < WORST_FIRST.index(was)
    if graver and (was not in FAILING or not appeared):
        return Change("regression", True, key, old, new, appeared)
    if appeared and (now in FAILING or was == now):
        return Change("new-finding", True, key, old, new, appeared)
    if _has_lost_cases(old, new, before, after):
        return Change("lost-coverage", True, key, old, new)
    if gone or was != now:
        return Change("fix", False, key, old, new, gone)
    if now not in FAILING and _markedly_worse(old, new):
        return Change("accuracy", False, key, old, new)
    return Change("new-coverage", False, key, old, new) if _has_lost_cases(new, old, after, before) else None


def _has_lost_cases(old: CellResult, new: CellResult, before: Run, after: Run) -> bool:
    """Whether cases that were judged are now unsupported."""
    if old.trail and new.trail and (before.spec_hash, before.level) == (after.spec_hash, after.level):
        # By name, since what the search draws changes with the seed, and with whether the cell fails.
        lost = set(new.trail.refused.split()) - {*old.trail.refused.split(), *old.trail.skipped.split()}
        return any(not is_found(case) or case in (*old.trail.passed.split(), *failures(*old.findings)) for case in lost)
    return _refused(new) > _refused(old) and _judged(new) < _judged(old) and not _counts_otherwise(old, before, after)


def _counts_otherwise(old: CellResult, before: Run, after: Run) -> bool:
    """Format 1 passed a rejection whose valid call is refused too. If that refusal is new, `values` shows it."""
    return old.check == "errors" and before.format != after.format


def _refused(cell: CellResult) -> int:
    return cell.counts.get("unsupported", 0)


def _judged(cell: CellResult) -> int:
    return sum(cell.counts.get(verdict, 0) for verdict in JUDGED) if cell.counts else max(cell.cases, 1)


def _markedly_worse(old: CellResult, new: CellResult) -> bool:
    if old.worst_share is None or new.worst_share is None:
        return False
    was, now = old.worst_share, new.worst_share
    # An error within one ulp, or far below the bound, is rounding noise however much it grew.
    matters = now >= 0.25 or (now >= 0.01 and (new.worst_ulp is None or new.worst_ulp > 1))
    return matters and (now >= 3 * was or now - was >= 0.5)


def hardware_of(column: Column) -> dict[str, str]:
    """Shards may have run on different machines, and a change of any of them is a suspect."""
    machines = [column.run.hardware, *(source.run.hardware for source in column.sources)]
    names = dict.fromkeys(name for machine in machines for name in machine)
    return {name: " / ".join(sorted({machine[name] for machine in machines if name in machine})) for name in names}


def environment_of(column: Column) -> dict[str, str | None]:
    run = column.run
    return {
        **hardware_of(column),
        **run.settings,
        **run.versions,
        run.framework: run.version,
        "build": run.build or None,
        "provider": run.provider or None,
        "specs": run.spec_hash[:12],
        "seed": str(run.seed),
        "level": run.level,
        "precision profile": run.profile,
        "known entries": "on" if run.waivers else "off",
    }
