"""`opconform verify`."""

from pathlib import Path

import click

from opconform.errors import Exit
from opconform.report.text import one_line
from opconform.vendor.pages import headline
from opconform.vendor.verification import Damaged, verify


@click.command()
@click.argument("bundle", type=click.Path(dir_okay=False, path_type=Path))
def command(bundle: Path) -> None:
    """Check a bundle's checksums, and work out its totals again. This detects damage, and is no signature.

    Exits with 1 if the bundle is damaged, and otherwise with 0, whatever its results are.
    """
    try:
        manifest = verify(bundle)
    except Damaged as damage:
        click.echo("\n  ".join([f"{bundle} is DAMAGED:", *map(one_line, damage.args)]))
        raise SystemExit(Exit.NEW_FINDING) from None
    for backend in manifest.backends:
        click.echo(one_line(headline(backend)))
    click.echo(f"{bundle} is intact: its checksums match, and its totals follow from its result files.")
    click.echo(
        "This detects damage. It is no signature, and does not show who made the bundle or that the run took place."
    )
