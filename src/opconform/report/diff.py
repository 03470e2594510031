"""What changed between two runs, cell by cell."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from opconform.report.causes import symptom_words
from opconform.report.matrix import Heading, in_order
from opconform.report.status import NOT_RUN, status_of
from opconform.report.text import count, some
from opconform.results.reader import Column
from opconform.results.records import FAILING, WORST_FIRST, Cell, CellKey, Finding, Run, Verdict

Kind = Literal["regression", "new-finding", "lost-coverage", "accuracy", "fix", "new-coverage"]
KINDS: dict[Kind, str] = {
    "regression": "broke",
    "new-finding": "new finding",
    "lost-coverage": "stopped running",
    "accuracy": "less accurate",
    "fix": "fixed",
    "new-coverage": "started running",
}
_UNJUDGED = ("unsupported", "not-run")


@dataclass
class Change:
    kind: Kind
    regression: bool
    key: CellKey
    old: Cell | None
    new: Cell | None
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
        return self.new.note if self.new else ""


@dataclass
class Group:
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
        same_cases = bool(self.old and self.new and draws_the_same_cases(self.old.run, self.new.run))
        changes = (_compare(key, old.get(key), new.get(key), same_cases) for key in sorted(old | new))
        return [change for change in changes if change]

    @cached_property
    def groups(self) -> list[Group]:
        """Regressions first."""
        groups: dict[object, list[Change]] = defaultdict(list)
        for change in self.changes:
            wholesale = change.kind in ("lost-coverage", "new-coverage") and not change.findings
            if change.kind == "lost-coverage" and (change.new is None or change.new.verdict == "not-run"):
                groups["not run"].append(change)
            else:
                groups[change.kind, change.regression, change.transition, wholesale or change.key[0]].append(change)
        return sorted(map(Group, groups.values()), key=lambda g: (not g.regression, [*KINDS].index(g.lead.kind)))

    @property
    def regressions(self) -> int:
        return sum(change.regression for change in self.changes)

    @cached_property
    def environment(self) -> dict[str, tuple[str | None, str | None]]:
        """Each version or setting that changed, with its old and new value: the suspects."""
        if not (self.old and self.new):
            return {}
        old, new = _environment(self.old.run), _environment(self.new.run)
        return {name: (old.get(name), new.get(name)) for name in old | new if old.get(name) != new.get(name)}

    @property
    def notes(self) -> list[str]:
        if self.new is None:
            return ["not run"]
        notes = [f"{name} {old or 'none'} → {new or 'none'}" for name, (old, new) in self.environment.items()]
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
    def counts(self) -> dict[Kind, int]:
        """Cells, by kind of change."""
        kinds = [change.kind for column in self.columns for change in column.changes]
        return {kind: kinds.count(kind) for kind in KINDS}

    @property
    def headline(self) -> str:
        return f"{count(self.regressions, 'cell')} regressed" if self.regressions else "No regressions"


def compare(old: list[Column], new: list[Column]) -> Diff:
    before, after = ({column.key: column for column in columns} for columns in (old, new))
    return Diff([ColumnDiff(before.get(key), after.get(key)) for key in sorted(before | after)])


def draws_the_same_cases(old: Run, new: Run) -> bool:
    return (old.seed, old.spec_hash, old.level) == (new.seed, new.spec_hash, new.level)


def predecessors(old: list[Finding], new: list[Finding], same_cases: bool) -> list[int | None]:
    """For each new finding of a cell, the position of the old finding that it continues, if any."""
    signs: list[Callable[[Finding, Finding], bool]] = [
        lambda was, now: was.case == now.case,
        lambda was, now: was.known is not None and was.known == now.known,
        # The smallest case may change with the cases drawn, or because it was mended while others still fail.
        lambda was, now: (
            (not same_cases or now.cases < was.cases)
            and (was.known is None or now.known is None)
            and (set(was.tags) == set(now.tags) or bool(set(was.tags) & set(now.tags)))
        ),
    ]
    found: list[int | None] = [None] * len(new)
    for sign in signs:
        for i, now in enumerate(new):
            if found[i] is None:
                free = (j for j, was in enumerate(old) if j not in found and was.symptom == now.symptom)
                found[i] = next((j for j in free if sign(old[j], now)), None)
    return found


def _compare(key: CellKey, old: Cell | None, new: Cell | None, same_cases: bool) -> Change | None:
    was: Verdict = old.verdict if old else "not-run"
    now: Verdict = new.verdict if new else "not-run"
    if new is None or now in _UNJUDGED:
        return None if was in _UNJUDGED else Change("lost-coverage", was not in FAILING, key, old, new)
    if old is None or was in _UNJUDGED:
        # A clean refusal that turned into a wrong answer is a loss; a first test that fails is not.
        broke = was == "unsupported" and status_of(new).tone == "new"
        return Change("regression" if broke else "new-coverage", broke, key, old, new, new.findings)

    continued = predecessors(old.findings, new.findings, same_cases)
    appeared = [
        finding
        for finding, position in zip(new.findings, continued, strict=True)
        # A finding that no entry covers has also appeared if it spread to more of the same cases.
        if position is None or (same_cases and not finding.known and finding.cases > old.findings[position].cases)
    ]
    gone = [finding for position, finding in enumerate(old.findings) if position not in continued]
    graver = WORST_FIRST.index(now) < WORST_FIRST.index(was)
    if graver and (was not in FAILING or not appeared):
        return Change("regression", True, key, old, new, appeared)
    if appeared and (now in FAILING or was == now):
        return Change("new-finding", True, key, old, new, appeared)
    if gone or was != now:
        return Change("fix", False, key, old, new, gone)
    return Change("accuracy", False, key, old, new) if now not in FAILING and _markedly_worse(old, new) else None


def _markedly_worse(old: Cell, new: Cell) -> bool:
    if old.worst_share is None or new.worst_share is None:
        return False
    was, now = old.worst_share, new.worst_share
    # An error within one ulp, or far below the bound, is rounding noise however much it grew.
    matters = now >= 0.25 or (now >= 0.01 and (new.worst_ulp is None or new.worst_ulp > 1))
    return matters and (now >= 3 * was or now - was >= 0.5)


def _environment(run: Run) -> dict[str, str | None]:
    return {
        **run.hardware,
        **run.settings,
        **run.versions,
        run.framework: run.version,
        "specs": run.spec_hash[:12],
        "seed": str(run.seed),
        "level": run.level,
        "precision profile": run.profile,
        "known entries": "on" if run.waivers else "off",
    }
