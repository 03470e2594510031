"""`opconform site`."""

from pathlib import Path

import click

from opconform.commands import expand_tilde
from opconform.report.runs import prune, run_folders, split_expired
from opconform.report.site import write_site


@click.command()
@click.argument("runs_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out", required=True, metavar="DIR", type=click.Path(file_okay=False, path_type=Path), callback=expand_tilde
)
@click.option(
    "--keep",
    metavar="N",
    type=click.IntRange(min=1),
    help="Once the site is built, delete the result files of all but the newest N runs.",
)
def command(runs_dir: Path, out: Path, keep: int | None) -> None:
    """Build the dashboard from a history of runs.

    Each subfolder of RUNS_DIR is one run's report folder.
    """
    expired, kept = split_expired(run_folders(runs_dir, out=out), keep)
    index = write_site(kept, out)
    prune(expired, kept, index)
    click.echo(index)
