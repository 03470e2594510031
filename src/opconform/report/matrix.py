"""Ops by columns: the view of a run that every format draws from."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from opconform.modes import MODES
from opconform.report.asked import asked_for_op
from opconform.report.causes import Cause, causes
from opconform.report.notes import Note, coverage, is_partly_supported, remarks
from opconform.report.status import INAPPLICABLE, NOT_RUN, Tally
from opconform.report.text import count
from opconform.results.column import Column
from opconform.results.records import CellResult, Op

_USUAL_ORDER = """
    values errors gradients jvp hessian vmap layouts forms memory devices
    float64 float32 float16 bfloat16 complex128 complex64 int64 int32 int16 int8 uint64 uint32 uint16 uint8 bool
    float8_e4m3fn float8_e5m2 float8_e4m3fnuz float8_e5m2fnuz float8_e8m0fnu float4_e2m1fn int4 uint4
"""
_RANK = {name: rank for rank, name in enumerate([*_USUAL_ORDER.split(), *MODES])}
_UNDESCRIBED = Op(family="other", summary="")


def in_order(names: Iterable[str]) -> list[str]:
    """The distinct checks, modes or dtypes, as people list them."""
    return sorted(set(names), key=lambda name: (_RANK.get(name, len(_RANK)), name))


@dataclass
class Square:
    """One op in one column."""

    column: Column
    op: Op | None
    cells: list[CellResult]
    was_asked: bool = False  # if it has no cells: whether none applies, rather than that the run left the op out

    @cached_property
    def tally(self) -> Tally:
        return Tally(self.cells, if_none=INAPPLICABLE if self.was_asked else NOT_RUN)

    @cached_property
    def causes(self) -> list[Cause]:
        found = causes([(self.column, self.cells)])
        return sorted(found, key=lambda cause: ("new", "bug", "convention").index(cause.kind))

    @property
    def composed(self) -> bool:
        return self.op is not None and self.op.composed

    @property
    def jitted(self) -> bool:
        return self.op is not None and self.op.jitted and any(cell.mode == "eager" for cell in self.cells)

    @property
    def refusals(self) -> list[CellResult]:
        return [cell for cell in self.cells if is_partly_supported(cell)]

    @property
    def dtypes(self) -> list[str]:
        return in_order(cell.dtype for cell in self.cells)

    @property
    def grid(self) -> list[tuple[str, str, list[CellResult | None]]]:
        """A line for each check and mode, with an entry for each of `dtypes`."""
        lines: dict[tuple[str, str], dict[str, CellResult]] = defaultdict(dict)
        for cell in self.cells:
            lines[cell.check, cell.mode][cell.dtype] = cell
        dtypes, modes = self.dtypes, in_order(mode for _, mode in lines)
        return [
            (check, mode, [lines[check, mode].get(dtype) for dtype in dtypes])
            for check in in_order(check for check, _ in lines)
            for mode in modes
            if (check, mode) in lines
        ]

    @property
    def notes(self) -> dict[str, list[str]]:
        """Why cells are unsupported or did not run, each with its dtypes."""
        dtypes = defaultdict(list)
        for cell in self.cells:
            if cell.note:
                dtypes[cell.note].append(cell.dtype)
        return {note: in_order(names) for note, names in dtypes.items()}


@dataclass
class OpRow:
    name: str
    op: Op
    squares: list[Square]


@dataclass
class Heading:
    """What is said of a column as a whole."""

    column: Column

    @cached_property
    def tally(self) -> Tally:
        return Tally(self.column.cells.values())

    @cached_property
    def causes(self) -> Counter[str]:
        return Counter(cause.kind for cause in causes([(self.column, self.column.cells.values())]))

    @property
    def state(self) -> str:
        end = self.column.end
        if end and end.status != "complete":
            return end.status.replace("-", " ")
        if self.tally.tones["absent"] == self.tally.total:
            return "not run"
        return "complete" if end and not self.tally.tones["absent"] else "incomplete"

    @cached_property
    def coverage(self) -> list[Note]:
        """What part of the catalogue it covers, what was left out, and where defaults came from: for the top."""
        return list(coverage(self.column))

    @cached_property
    def remarks(self) -> list[Note]:
        """All that must stand beside its score."""
        trouble = [Note(f"{self.state}: {self.trouble}", "new")] if self.trouble else []
        return [*trouble, *remarks(self.column, self.tally)]

    @property
    def notes(self) -> list[Note]:
        return [*self.coverage, *self.remarks]

    @property
    def terms(self) -> list[str]:
        """The notes that qualify the score, in a few words each, for where there is little room."""
        return [note.brief for note in self.notes if note.brief]

    @property
    def trouble(self) -> str:
        """Why the column is not whole; empty if it is."""
        end, missing = self.column.end, self.tally.tones["absent"]
        if self.state == "complete" or not self.tally.total:
            return ""
        parts = [end.note if end else "the result file ends early: the run was killed, or is still going"]
        if missing:
            parts.append(f"{missing:,} of {count(self.tally.total, 'cell')} not run")
        return "; ".join(part.rstrip(".") for part in parts if part) or self.state


class Matrix:
    def __init__(self, columns: list[Column]) -> None:
        self.columns = columns
        self.headings = [Heading(column) for column in columns]
        cells: dict[str, list[list[CellResult]]] = defaultdict(lambda: [[] for _ in columns])
        for position, column in enumerate(columns):
            for cell in column.cells.values():
                cells[cell.op][position].append(cell)
        # A column without cells has stopped running: its ops stay in view, and its words yield to newer ones.
        ops = {name: op for c in sorted(columns, key=lambda c: bool(c.cells)) for name, op in c.run.ops.items()}
        names = {*cells, *(name for column in columns if not column.cells for name in column.run.ops)}
        rows = [
            OpRow(
                name,
                ops.get(name, _UNDESCRIBED),
                [
                    Square(column, column.run.ops.get(name), own, not own and asked_for_op(column, name, columns))
                    for column, own in zip(columns, cells[name], strict=True)
                ],
            )
            for name in names
        ]
        self.rows = sorted(rows, key=lambda row: (row.op.family, row.name))
        self.families: dict[str, list[OpRow]] = {}
        for row in self.rows:
            self.families.setdefault(row.op.family, []).append(row)

    @property
    def coverage(self) -> dict[Note, list[Column]]:
        said = defaultdict(list)
        for heading in self.headings:
            for note in heading.coverage:
                said[note].append(heading.column)
        return dict(said)

    @property
    def unjudged(self) -> list[Heading]:
        """The columns that ran to their end and gave no evidence, which the others' passes must not hide."""
        return [heading for heading in self.headings if heading.state == "complete" and not heading.tally.judged]

    @cached_property
    def causes(self) -> list[Cause]:
        return causes((column, column.cells.values()) for column in self.columns)
