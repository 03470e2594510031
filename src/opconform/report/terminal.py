"""The matrix that ends a run."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.report.matrix import Heading, Matrix, Row, Square
from opconform.report.status import STATUSES, Tally, Tone
from opconform.report.text import count, one_line, some
from opconform.results.reader import Column

_MOST_OPS = 20
_STYLES: dict[Tone, str] = {
    "new": "bold red",
    "known": "yellow",
    "absent": "magenta",
    "differs": "cyan",
    "pass": "green",
    "unsupported": "dim",
}
_CELL_LABELS: dict[Tone, str] = {
    "pass": "  pass",
    "differs": "  differs",
    "known": "  fail, known",
    "new": "  fail, new",
    "unsupported": "  unsupported",
    "absent": "  not run",
}


def plain(text: str, style: str = "") -> Text:
    return Text(one_line(text), style)


def print_summary(columns: list[Column], console: Console) -> None:
    """Print ops by columns (by family, if there are many), the totals, and whatever else must be said of a column."""
    if not columns:
        return
    matrix = Matrix(columns)
    table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column(overflow="fold")
    for column in columns:
        lines = (f"{column.run.framework} {column.run.version}", f"{column.run.device} {column.track}")
        table.add_column(Text("\n".join(map(one_line, lines))), overflow="fold")

    if len(matrix.rows) <= _MOST_OPS:
        listed, unlisted = matrix.rows, 0
        for row in listed:
            table.add_row(plain(row.name), *map(_square, row.squares))
    else:
        listed, unlisted = _add_families(table, matrix)
    table.add_section()
    _add_totals(table, matrix.headings)
    console.print(table)

    key = ["n/m: cells with that verdict, of all"]
    if any(square.composed for row in listed for square in row.squares):
        key.append("* composed of other ops")
    if unlisted:
        key.append(f"{count(unlisted, 'more failing op')} in the report")
    console.print(Text("; ".join(key), "dim"))
    for heading in matrix.headings:
        _print_notes(heading, console)


def _add_families(table: Table, matrix: Matrix) -> tuple[list[Row], int]:
    """Add a line for each family, and under it the ops that fail, new findings before known bugs."""
    failing = [row for row in matrix.rows if any(s.tally.status.tone in ("new", "known") for s in row.squares)]
    failing.sort(key=lambda row: sorted(STATUSES.index(square.tally.status) for square in row.squares))
    listed = failing[:_MOST_OPS]
    for family, rows in matrix.families.items():
        by_column = zip(*(row.squares for row in rows), strict=True)
        tallies = (Tally(cell for square in squares for cell in square.cells) for squares in by_column)
        table.add_row(plain(f"{family} ({len(rows)})", "bold"), *map(_verdict, tallies))
        for row in sorted((row for row in listed if row.op.family == family), key=lambda row: row.name):
            table.add_row(Text("  ") + plain(row.name), *map(_square, row.squares))
    return listed, len(failing) - len(listed)


def _verdict(tally: Tally) -> Text:
    status = tally.status
    # Short, so that four columns fit in 80 characters.
    label = "known" if status.tone == "known" else status.label
    fraction = "" if status.tone == "unsupported" else f" {tally.fraction}"
    return Text.assemble((f"{status.symbol} {label}", _STYLES[status.tone]), (fraction, "dim"))


def _square(square: Square) -> Text:
    return _verdict(square.tally) + Text("*" if square.composed else "")


def _add_totals(table: Table, headings: list[Heading]) -> None:
    def add(label: str, numbers: list[int], style: str = "", always: bool = False) -> None:
        if always or any(numbers):
            table.add_row(label, *(Text(f"{number:,}", style if number else "dim") for number in numbers))

    table.add_row("score", *(Text(heading.tally.percent, "bold") for heading in headings))
    for tone, label in _CELL_LABELS.items():
        add(label, [heading.tally.tones[tone] for heading in headings], _STYLES[tone])
    table.add_section()
    add("cases", [heading.tally.cases for heading in headings])
    add("  unspecified", [heading.tally.unspecified for heading in headings])
    add("conventions", [heading.causes["convention"] for heading in headings], _STYLES["differs"])
    add("known bugs", [heading.causes["bug"] for heading in headings], _STYLES["known"])
    add("new findings", [heading.causes["new"] for heading in headings], _STYLES["new"], always=True)


def _print_notes(heading: Heading, console: Console) -> None:
    notes = [(term, "bold") for term in heading.terms]
    if heading.trouble:
        notes.append((f"{heading.state}: {heading.trouble}", "bold red"))
    if heading.stale:
        notes.append((f"notice: stale known entries, which matched nothing: {some(heading.stale, 12)}", "yellow"))
    for note, style in notes:
        console.print(plain(f"{heading.column.title}: {note}", style), soft_wrap=True)
