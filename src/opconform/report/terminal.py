"""The matrix that ends a run."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.report.matrix import Heading, Matrix, OpRow, Square
from opconform.report.notes import Note, is_partly_supported, refusals
from opconform.report.status import STATUSES, Tally, Tone
from opconform.report.text import count, one_line
from opconform.report.workload_text import print_verdicts
from opconform.results.reader import Column
from opconform.symptoms import CRASH_OR_HANG, symptom_words

_MOST_OPS = _MOST_CRASHES = 20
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


def print_summary(columns: list[Column], console: Console) -> None:
    """Print ops by columns (by family, if there are many), the totals, and whatever else must be said of a column."""
    if not columns:
        return
    matrix = Matrix(columns)
    for heading in matrix.headings:
        print_notes(heading.column.title, heading.coverage, console)
    _print_crashes(matrix, console)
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

    key = ["n/m: cells with that verdict, of all", "in brackets the rest: – unsupported, · not judged"]
    if any(square.composed for row in listed for square in row.squares):
        key.append("* composed of other ops")
    if unlisted:
        key.append(f"{count(unlisted, 'more failing op')} in the report")
    console.print(Text("; ".join(key), "dim"))
    for heading in matrix.headings:
        print_notes(heading.column.title, heading.remarks, console)
        partly = [cell for cell in heading.column.cells.values() if is_partly_supported(cell)]
        for line in refusals(partly, _MOST_REFUSALS):
            console.print(Text("  ◐ ") + plain(line), soft_wrap=True)
    print_verdicts(columns, console)


def _print_crashes(matrix: Matrix, console: Console) -> None:
    """The new ones, which hundreds of missing checks must not bury."""
    leads = [cause.lead for cause in matrix.causes if not cause.known and cause.lead.finding.symptom in CRASH_OR_HANG]
    for column, _, finding in leads[:_MOST_CRASHES]:
        line = f"{column.title}: {symptom_words(finding.symptom)} in {finding.case}: {finding.summary}"
        console.print(plain(line, _STYLES["new"]), soft_wrap=True)
    if more := leads[_MOST_CRASHES:]:
        console.print(Text(f"and {len(more):,} more crashes and hangs, in the report", _STYLES["new"]))


def _add_families(table: Table, matrix: Matrix) -> tuple[list[OpRow], int]:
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
    label = status.tone if status.tone in ("known", "partial") else status.label
    fraction = "" if status.tone == "unsupported" and not tally.rest else f" {tally.short_fraction}"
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


def print_notes(title: str, notes: list[Note], console: Console) -> None:
    for note in notes:
        console.print(plain(f"{title}: {note.text}", _STYLES[note.tone] if note.tone else ""), soft_wrap=True)
