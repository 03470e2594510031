"""A torch device's results by ATen op, which is what its vendor implements."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from opconform.report.matrix import in_order
from opconform.report.suspects import Suspects
from opconform.report.text import some
from opconform.results.column import Column
from opconform.results.records import CellResult

STATES = ("wrong", "missing", "fallback", "right", "not reached")
"""An op is in the first that it is in for any dtype."""


@dataclass
class AtenRow:
    name: str
    dtypes: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by state
    ops: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # whose cases show it, by state
    is_certain: bool = False  # whether a failure was its alone, and not that of one of several

    @property
    def state(self) -> str:
        return next((state for state in STATES if self.dtypes.get(state)), "not reached")

    @property
    def through(self) -> str:
        return some(sorted(self.ops.get(self.state, ())), 3)

    @property
    def details(self) -> str:
        """As in `float16; right in float32`."""
        parts, said = [], set[str]()
        for state in STATES:
            if dtypes := self.dtypes.get(state, set()) - (said if state == "right" else set()):
                parts.append(("" if state == self.state else f"{state} in ") + some(in_order(dtypes), 3))
                said |= dtypes
        doubt = ["or another op of the same calls is"] if self.state == "wrong" and not self.is_certain else []
        return "; ".join([*parts[:1], *doubt, *parts[1:]])

    def note(self, state: str, cell: CellResult) -> None:
        self.dtypes[state].add(cell.dtype)
        self.ops[state].add(cell.op)


@dataclass
class AtenTable:
    column: Column
    rows: list[AtenRow]  # the worst first

    @property
    def summary(self) -> str:
        counts = Counter(row.state for row in self.rows)
        return ", ".join(f"{counts[state]:,} {state}" for state in STATES)

    def rows_in(self, *states: str) -> list[AtenRow]:
        return [row for row in self.rows if row.state in states]


def aten_tables(columns: list[Column]) -> list[AtenTable]:
    """For the columns whose cells say which ATen ops they ran."""
    tables = (AtenTable(column, _rows(column)) for column in columns if column.run.core_aten)
    return [table for table in tables if table.rows_in(*STATES[:-1])]


def _rows(column: Column) -> list[AtenRow]:
    rows = {name: AtenRow(name) for name in column.run.core_aten}
    suspects = Suspects(column)

    def note(state: str, names: list[str], cell: CellResult) -> None:
        for name in names:
            row = rows.setdefault(name, AtenRow(name))
            row.note(state, cell)
            row.is_certain |= state == "wrong" and len(names) == 1

    for cell in column.cells.values():
        if cell.aten:
            note("right", cell.aten.right, cell)
            note("missing", cell.aten.missing, cell)
        for finding in cell.findings:
            entry = column.run.known.get(finding.known or "")
            # What the framework's CPU does too, or documents, is no fault of the device's kernel.
            if finding.blame != "framework" and finding.symptom != "error" and (not entry or entry.kind == "bug"):
                note("fallback" if finding.symptom == "fallback" else "wrong", suspects.of(cell, finding), cell)
    return sorted(rows.values(), key=lambda row: (STATES.index(row.state), row.name))
