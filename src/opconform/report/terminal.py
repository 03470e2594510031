"""The summary that ends a run."""

from itertools import chain

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.report.aten import aten_tables
from opconform.report.matrix import Heading, Matrix, Square
from opconform.report.notes import Note, is_partly_supported, refusals
from opconform.report.status import Tally, Tone
from opconform.report.terminal_causes import print_aten, print_causes
from opconform.report.text import one_line
from opconform.report.verdict import new_causes, verdict
from opconform.report.workload_text import print_verdicts
from opconform.results.column import Column

Line = list[Text]
_MOST_OPS = 20
_GAP = 2  # characters between two columns
_MOST_REFUSALS = 8
_STYLES: dict[Tone, str] = {
    "new": "bold red",
    "known": "yellow",
    "absent": "magenta",
    "differs": "cyan",
    "partial": "cyan",
    "pass": "green",
    "unjudged": "dim",
    "unsupported": "dim",
}
_CELL_LABELS: dict[Tone, str] = {
    "pass": "  pass",
    "partial": "  partly supported",
    "differs": "  differs",
    "known": "  fail, known",
    "new": "  fail, new",
    "unsupported": "  unsupported",
    "unjudged": "  not judged",
    "absent": "  not run",
}


def plain(text: str, style: str = "") -> Text:
    return Text(one_line(text), style)


def print_summary(columns: list[Column], console: Console, verbose: bool = False) -> None:
    """The verdict and its causes, the matrix, and whatever else must be said of a column."""
    if not columns:
        return
    matrix = Matrix(columns)
    for note in verdict(matrix):
        console.print(plain(note.text, _STYLES[note.tone] if note.tone else ""), soft_wrap=True)
    print_causes(new_causes(matrix), console, with_columns=len(columns) > 1, verbose=verbose)
    for table in aten_tables(columns):
        console.print()
        print_aten(table, console, verbose)
    console.print()
    for heading in matrix.headings:
        print_notes(heading.column.title, heading.coverage, console)
    _print_matrix(matrix, console, by_op=verbose or len(matrix.rows) <= _MOST_OPS)
    for heading in matrix.headings:
        print_notes(heading.column.title, heading.remarks, console)
        partly = [cell for cell in heading.column.cells.values() if is_partly_supported(cell)]
        for line in refusals(partly, _MOST_REFUSALS):
            console.print(Text("  ◐ ") + plain(line), soft_wrap=True)
    print_verdicts(columns, console)


def _print_matrix(matrix: Matrix, console: Console, by_op: bool) -> None:
    """Columns that do not fit side by side go into a further table, so that no name is broken."""
    runs = (column.run for column in matrix.columns)
    names = (
        (run.framework, run.version, f"{run.device} {c.track}") for run, c in zip(runs, matrix.columns, strict=True)
    )
    header = [Text(), *(Text("\n".join(map(one_line, lines))) for lines in names)]
    sections = [_op_lines(matrix) if by_op else _family_lines(matrix), *_total_lines(matrix.headings)]
    lines = [header, *chain.from_iterable(sections)]
    widths = [
        max(cell_len(part) for text in texts for part in text.plain.split("\n")) for texts in zip(*lines, strict=True)
    ]
    for chosen in _side_by_side(widths, console.width):
        table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for position in chosen:
            table.add_column(header[position], overflow="fold")
        for section in sections:
            for line in section:
                table.add_row(*(line[position] for position in chosen))
            table.add_section()
        console.print(table)
    key = ["n/m: cells with that verdict, of all", "in brackets the rest: – unsupported, · not judged"]
    if not by_op:
        key.append("-v lists every op")
    elif any(square.composed for row in matrix.rows for square in row.squares):
        key.append("* composed of other ops")
    console.print(Text("; ".join(key), "dim"))


def _side_by_side(widths: list[int], room: int) -> list[list[int]]:
    """The positions in each table. All begin with the names."""
    tables = [[0]]
    for position in range(1, len(widths)):
        if tables[-1][1:] and sum(widths[each] + _GAP for each in tables[-1]) + widths[position] > room:
            tables.append([0])
        tables[-1].append(position)
    return tables


def _op_lines(matrix: Matrix) -> list[Line]:
    return [[plain(row.name), *map(_square, row.squares)] for row in matrix.rows]


def _family_lines(matrix: Matrix) -> list[Line]:
    lines = []
    for family, rows in matrix.families.items():
        by_column = zip(*(row.squares for row in rows), strict=True)
        tallies = (Tally(cell for square in squares for cell in square.cells) for squares in by_column)
        lines.append([plain(f"{family} ({len(rows)})"), *map(_verdict, tallies)])
    return lines


def _verdict(tally: Tally) -> Text:
    status = tally.status
    # Short, so that four columns fit in 80 characters.
    label = status.tone if status.tone in ("known", "partial") else status.label
    # One crash must not hide how many cells fail.
    if status.tone == "new" and (failing := tally.tones["new"]) > tally.statuses[status]:
        return Text.assemble((f"{status.symbol} fail", _STYLES["new"]), (f" {failing}/{tally.total}", "dim"))
    fraction = "" if status.tone == "unsupported" and not tally.rest else f" {tally.short_fraction}"
    return Text.assemble((f"{status.symbol} {label}", _STYLES[status.tone]), (fraction, "dim"))


def _square(square: Square) -> Text:
    return _verdict(square.tally) + Text("*" if square.composed else "")


def _total_lines(headings: list[Heading]) -> list[list[Line]]:
    """Those of cells, and those of cases and causes."""

    def line(label: str, numbers: list[int], style: str = "", always: bool = False) -> list[Line]:
        texts = (Text(f"{number:,}", style if number else "dim") for number in numbers)
        return [[Text(label), *texts]] if always or any(numbers) else []

    cells = [[Text("score"), *(Text(heading.tally.percent, "bold") for heading in headings)]]
    for tone, label in _CELL_LABELS.items():
        cells += line(label, [heading.tally.tones[tone] for heading in headings], _STYLES[tone])
    others = [
        *line("cases", [heading.tally.cases for heading in headings]),
        *line("  unspecified", [heading.tally.unspecified for heading in headings]),
        *line("conventions", [heading.causes["convention"] for heading in headings], _STYLES["differs"]),
        *line("known bugs", [heading.causes["bug"] for heading in headings], _STYLES["known"]),
        *line("new findings", [heading.causes["new"] for heading in headings], _STYLES["new"], always=True),
    ]
    return [cells, others]


def print_notes(title: str, notes: list[Note], console: Console) -> None:
    for note in notes:
        console.print(plain(f"{title}: {note.text}", _STYLES[note.tone] if note.tone else ""), soft_wrap=True)
