"""`opconform doctor`."""

import platform
from importlib.metadata import version

import click

from opconform import registry
from opconform.errors import Exit, UserError
from opconform.run.backend import Backend
from opconform.run.options import Options


@click.command()
def command() -> None:
    """Show the frameworks, their versions and devices, and how to install what is missing."""
    click.echo(f"opconform {version('opconform')}, Python {platform.python_version()}, NumPy {version('numpy')}")
    backends = [Backend(name, "cpu", Options()) for name in registry.registered()]
    if not [backend for backend in backends if _describe(backend)]:
        raise SystemExit(Exit.BAD_INPUT)


def _describe(backend: Backend) -> bool:
    try:
        has = backend.description
    except UserError as error:
        click.echo(error)
        return False
    finally:
        backend.stop()
    click.echo(
        f"{backend.name} {has.version}: {len(has.ops)} ops; devices {', '.join(has.devices)}; modes {', '.join(has.modes)}"
    )
    return True
