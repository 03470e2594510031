"""The causes and the ATen ops, as the summary of a run lists them."""

import textwrap

from rich.console import Console
from rich.table import Table
from rich.text import Text

from opconform.report.aten import AtenTable
from opconform.report.causes import Cause
from opconform.report.text import count, one_line
from opconform.report.verdict import places
from opconform.symptoms import CRASH_OR_HANG

_MOST_CAUSES, _MOST_ATEN_ROWS, _LONGEST_TITLE = 30, 20, 200
_STATE_STYLES = {"wrong": "bold red", "missing": "magenta", "fallback": "yellow"}


def print_causes(causes: list[Cause], console: Console, with_columns: bool, verbose: bool) -> None:
    shown = causes if verbose else causes[:_MOST_CAUSES]
    for number, cause in enumerate(shown, start=1):
        title, finding = one_line(cause.title), cause.lead.finding
        title = title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE].rpartition(" ")[0] + " …"
        if cause.in_baseline:
            _hanging(f"{number:>3}. ", f"in the baseline: {title}", "yellow", console)
        else:
            _hanging(f"{number:>3}. ", title, "bold red", console)
        _hanging("     ", places(cause, with_columns), "", console)
        if not cause.in_baseline or finding.symptom in CRASH_OR_HANG:
            fresh = next((each.finding for each in cause.sightings if not each.finding.in_baseline), finding)
            case = f"{fresh.case.rpartition('/')[0]}/{fresh.worse_in[0]}" if fresh.worse_in else fresh.case
            console.print(Text(f"     {one_line(case)}", "dim"), soft_wrap=True)
    if more := len(causes) - len(shown):
        console.print(Text(f"     and {count(more, 'more cause')}, with -v and in the report", "bold"))


def print_aten(table: AtenTable, console: Console, verbose: bool) -> None:
    _hanging("", f"ATen ops of {table.column.title}: {table.summary}", "bold", console)
    rows = table.rows_in(*_STATE_STYLES)
    if verbose or len(rows) <= _MOST_ATEN_ROWS:
        grid = Table.grid(padding=(0, 2, 0, 0))
        for no_wrap in (True, True, False):
            grid.add_column(no_wrap=no_wrap)
        for row in table.rows_in(*_STATE_STYLES, "right") if verbose else rows:
            label = Text(f"  {row.state}", _STATE_STYLES.get(row.state, "green"))
            grid.add_row(label, Text(one_line(row.name)), Text(one_line(row.details)))
        console.print(grid)
    else:
        for state in _STATE_STYLES:
            if names := [row.name for row in table.rows_in(state)]:
                _hanging(f"  {state}: ", ", ".join(names), "", console)


def _hanging(opening: str, text: str, style: str, console: Console) -> None:
    """Lines break between words alone."""
    indent, width = " " * len(opening), max(console.width, 40)
    lines = textwrap.wrap(
        one_line(text), width, initial_indent=opening, subsequent_indent=indent,
        break_long_words=False, break_on_hyphens=False,
    )  # fmt: skip
    console.print(Text("\n".join(lines), style), soft_wrap=True)
