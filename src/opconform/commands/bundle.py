"""`opconform bundle`."""

import hashlib
from pathlib import Path

import click

from opconform.errors import UserError
from opconform.report.text import one_line
from opconform.run import options
from opconform.vendor.bundle import build
from opconform.vendor.manifest import headline


@click.command()
@click.argument("source", metavar="[DIR_OR_FILE]", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default="conformance.zip", show_default=True)
def command(source: Path | None, out: Path) -> None:
    """Pack the results in a report folder, by default that of `opconform run`, into one archive to hand over."""
    source = source or options.parse(options.parser("opconform bundle", "").parse_args([])).report_dir
    out = out.expanduser()
    if not source.exists():
        raise UserError(f"{source}: no results here; `opconform run` writes them")
    if out.suffix.lower() != ".zip":
        raise UserError(f"{out}: --out must end in .zip")
    archive, manifest, left_out = build(source)
    out.parent.mkdir(parents=True, exist_ok=True)
    partial = out.with_name(f".{out.name}.partial")
    try:
        partial.write_bytes(archive)
        partial.replace(out)
    finally:
        partial.unlink(missing_ok=True)
    for path in left_out:
        click.echo(f"left out, as it is not comparable with the latest run: {path}")
    for backend in manifest.backends:
        click.echo(one_line(headline(backend)))
    click.echo(f"{out}: SHA-256 {hashlib.sha256(archive).hexdigest()}")
