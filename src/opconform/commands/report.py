"""`opconform report`."""

from pathlib import Path

import click

from opconform.atomic import write_atomically
from opconform.commands import expand_tilde
from opconform.errors import UserError
from opconform.report.csv import matrix_csv
from opconform.report.html import matrix_html
from opconform.report.markdown import findings_markdown, matrix_markdown
from opconform.report.matrix import Matrix
from opconform.report.ownership import claim, is_result_file
from opconform.results.reader import read_tracks

_FORMATS = {"html": matrix_html, "markdown": matrix_markdown, "csv": matrix_csv, "findings": findings_markdown}
_BY_SUFFIX = {".md": "markdown", ".csv": "csv"}


@click.command()
@click.argument("paths", metavar="DIR_OR_FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--format",
    "kind",
    type=click.Choice(list(_FORMATS)),
    help="`findings` lists the bugs in Markdown, gravest first.  [default: by the suffix of --out, else html]",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    callback=expand_tilde,
    help="[default: index.html beside the first results for html, else standard output]",
)
def command(paths: tuple[Path, ...], kind: str | None, out: Path | None) -> None:
    """Rebuild the matrix, or the list of bugs, from result files."""
    if out and (out.suffix.lower() == ".jsonl" or is_result_file(out)):
        raise UserError(f"{out}: --out must not name a result file")
    kind = kind or _BY_SUFFIX.get(out.suffix.lower() if out else "", "html")
    text = _FORMATS[kind](Matrix(read_tracks(paths)))
    if out is None and kind == "html":
        out = claim((paths[0] if paths[0].is_dir() else paths[0].parent) / "index.html", "--out")
    if out is None or out == Path("-"):
        click.echo(text.encode(errors="replace"), nl=False)
    else:
        write_atomically(out, text)
        click.echo(out)
