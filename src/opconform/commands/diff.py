"""`opconform diff`."""

from pathlib import Path

import click
from rich.console import Console

from opconform.errors import Exit
from opconform.report.diff import compare
from opconform.report.diff_formats import diff_json, diff_markdown, print_diff
from opconform.results.reader import read_tracks


@click.command()
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--format", "kind", type=click.Choice(["terminal", "markdown", "json"]), default="terminal", show_default=True
)
def command(old: Path, new: Path, kind: str) -> None:
    """Show what broke, was fixed or stopped running between two runs.

    OLD and NEW are report folders or result files. Exits 1 on a regression, and 0 otherwise.
    """
    diff = compare(read_tracks([old]), read_tracks([new]))
    if kind == "terminal":
        print_diff(diff, Console())
    else:
        click.echo((diff_json if kind == "json" else diff_markdown)(diff).encode(errors="replace"), nl=False)
    click.get_current_context().exit(Exit.NEW_FINDING if diff.regressions else Exit.OK)
