"""`opconform bundle`."""

import hashlib
from pathlib import Path

import click

from opconform.atomic import write_atomically
from opconform.commands import expand_tilde
from opconform.errors import UserError
from opconform.report.ownership import claim, is_result_file
from opconform.report.text import count, one_line
from opconform.run import options
from opconform.vendor.bundle import build, is_bundle
from opconform.vendor.pages import headline


@click.command()
@click.argument("source", metavar="[DIR_OR_FILE]", required=False, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), callback=expand_tilde, help="[default: conformance.zip]"
)
def command(source: Path | None, out: Path | None) -> None:
    """Pack the results in a report folder, by default that of `opconform run`, into one archive to hand over."""
    source = source or options.from_arguments("opconform bundle", []).report_dir
    out = out or claim(Path("conformance.zip"), "--out", is_bundle)
    if not source.exists():
        raise UserError(f"{source}: no results here; `opconform run` writes them")
    if out.suffix.lower() != ".zip":
        raise UserError(f"{out}: --out must end in .zip")
    if is_result_file(out):
        raise UserError(f"{out}: --out must not name a result file")
    archive, manifest, left_out = build(source)
    write_atomically(out, archive)
    for file in left_out:
        failing = f"; it has {count(file.failing, 'cell')} with new findings" if file.failing else ""
        click.echo(one_line(f"left out {file.path}: {file.why}{failing}"))
    for backend in manifest.backends:
        click.echo(one_line(headline(backend)))
    click.echo(f"{out}: SHA-256 {hashlib.sha256(archive).hexdigest()}")
