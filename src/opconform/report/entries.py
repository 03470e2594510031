"""Each known entry of a run, and whether the run showed it: present, fixed, or not seen."""

from collections import defaultdict
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Literal, NamedTuple

from opconform.results.column import Column
from opconform.results.records import CellResult, Finding, Known, ReplayOutcome
from opconform.symptoms import gravity

State = Literal["present", "fixed", "not seen"]
_STATES: tuple[State, ...] = ("present", "fixed", "not seen")
_UNTOLD: dict[ReplayOutcome, str] = {
    "fails-otherwise": "its kept case now fails in another way",
    "unjudged": "its kept case gave no evidence",
    "lost": "its kept case can no longer be made",
}


class Seen(NamedTuple):
    cell: CellResult
    finding: Finding


@dataclass
class Entry:
    """One known entry in one column."""

    name: str
    known: Known
    column: Column
    ops: list[str] = field(default_factory=list)  # of the run
    seen: list[Seen] = field(default_factory=list)
    replays: list[tuple[CellResult, ReplayOutcome]] = field(default_factory=list)

    @property
    def state(self) -> State:
        if self.seen:
            return "present"
        return "fixed" if {outcome for _, outcome in self.replays} == {"fixed"} else "not seen"

    @property
    def evidence(self) -> str:
        """What its state rests on, if it is not present."""
        if self.state == "fixed":
            return "its kept case passes"
        told = (_UNTOLD[outcome] for _, outcome in self.replays if outcome in _UNTOLD)
        return next(told, "no case of this run showed it" + ", and none was replayed" * (self.known.kind == "bug"))

    @cached_property
    def smallest(self) -> Seen | None:
        """Of the gravest."""
        return min(self.seen, key=_plainness, default=None)

    @property
    def symptom(self) -> str:
        return self.smallest.finding.symptom if self.smallest else self.known.symptom

    @property
    def cells(self) -> list[CellResult]:
        return [cell for cell, _ in (*self.seen, *self.replays)]

    def in_op(self, op: str) -> "Entry":
        seen, replays = [it for it in self.seen if it.cell.op == op], [it for it in self.replays if it[0].op == op]
        return Entry(self.name, self.known, self.column, [op], seen, replays)


@dataclass
class Bug:
    """A known bug of one framework, in each of its columns."""

    entries: list[Entry]  # where it is present come first

    @property
    def lead(self) -> Entry:
        return self.entries[0]

    @property
    def ops(self) -> list[str]:
        """Those in which it showed come first."""
        shown = [cell.op for entry in self.entries for cell in entry.cells]
        return list(dict.fromkeys([*sorted(shown), *(op for entry in self.entries for op in entry.ops)]))

    @property
    def cells(self) -> list[tuple[Column, CellResult]]:
        return [(entry.column, cell) for entry in self.entries for cell in entry.cells]


class Entries:
    def __init__(self, columns: list[Column]) -> None:
        self._all = [entry for column in columns for entry in _entries(column)]
        self._by_op: dict[str, list[Entry]] = defaultdict(list)
        for entry in self._all:
            for op in entry.ops:
                self._by_op[op].append(entry)

    def of_op(self, op: str) -> list[Entry]:
        """With what that op's cells showed. An entry about every op is listed only where it has shown."""
        entries = (entry.in_op(op) for entry in self._by_op[op])
        own = (it for it in entries if it.cells or any(fnmatchcase(op, glob) for glob in {*it.known.ops} - {"*"}))
        return sorted(own, key=_urgency)

    @cached_property
    def bugs(self) -> list[Bug]:
        """Those that are present, gravest first; then the fixed, and the rest."""
        groups = defaultdict(list)
        for entry in sorted((entry for entry in self._all if entry.known.kind == "bug"), key=_urgency):
            groups[entry.column.run.framework, entry.name].append(entry)
        return list(map(Bug, groups.values()))

    def fixed(self, column: Column) -> list[Entry]:
        return [entry for entry in self._all if entry.column is column and entry.state == "fixed"]


def _entries(column: Column) -> list[Entry]:
    """Those that are about an op of the run."""
    entries = {name: Entry(name, known, column) for name, known in column.run.known.items()}
    for cell in column.cells.values():
        for finding in cell.findings:
            if finding.known in entries:
                entries[finding.known].seen.append(Seen(cell, finding))
        for name in cell.replays.keys() & entries.keys() if cell.replays else ():
            entries[name].replays.append((cell, cell.replays[name]))
    ops = {key[0] for key in column.cells}
    for entry in entries.values():
        globs = [name for name in entry.known.ops if not set(name).isdisjoint("*?[")]
        named = ops.intersection(entry.known.ops) | {op for glob in globs for op in ops if fnmatchcase(op, glob)}
        entry.ops = sorted({*named, *(cell.op for cell in entry.cells)})
    return [entry for entry in entries.values() if entry.ops]


def _urgency(entry: Entry) -> tuple[int, bool, int, str]:
    return _STATES.index(entry.state), entry.known.kind != "bug", gravity(entry.symptom), entry.column.run.framework


def _plainness(seen: Seen) -> tuple[int, bool, bool, int]:
    cell, finding = seen
    return gravity(finding.symptom), cell.mode != "eager", cell.dtype != "float32", finding.size or 0
