"""`opconform doctor`."""

import platform
from importlib.metadata import version

import click

from opconform import registry
from opconform.errors import Exit, UserError
from opconform.report.text import one_line
from opconform.run import options
from opconform.run.backend import Backend
from opconform.vendor.checkup import Checkup

_LONGEST_LINE = 400


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def command(flags: tuple[str, ...]) -> None:
    """Show the installed frameworks; with --framework, check that adapter for mistakes of its own.

    It takes --framework, --device, --op and --specs as `opconform run` does, and exits with 1 if it finds a mistake.
    """
    chosen = options.from_arguments("opconform doctor", flags)
    click.echo(f"opconform {version('opconform')}, Python {platform.python_version()}, NumPy {version('numpy')}")
    if chosen.frameworks:
        sound = [
            _check(Backend(name, device, chosen), chosen) for name in chosen.frameworks for device in chosen.devices
        ]
        raise SystemExit(Exit.OK if all(sound) else Exit.NEW_FINDING)
    backends = [Backend(name, device, chosen) for name in registry.registered() for device in chosen.devices]
    if not [backend for backend in backends if _is_there(backend)]:
        raise SystemExit(Exit.BAD_INPUT)


def _is_there(backend: Backend) -> bool:
    try:
        click.echo(_summary(backend))
    except UserError as error:
        click.echo(error)
        return False
    finally:
        backend.stop()
    return True


def _check(backend: Backend, chosen: options.Options) -> bool:
    is_sound = True
    try:
        click.echo(_summary(backend))
        for step, mistakes in Checkup(backend, chosen).steps():
            click.echo(f"  {'FAIL' if mistakes else 'ok  '}  {step}")
            for mistake in mistakes:
                click.echo(f"          {one_line(mistake)[:_LONGEST_LINE]}")
            is_sound = is_sound and not mistakes
    finally:
        backend.stop()
    return is_sound


def _summary(backend: Backend) -> str:
    has = backend.description
    lists = {"devices": has.devices, "modes": has.modes, "lacks": has.lacks_dtypes, "profiles": tuple(has.profiles)}
    lists["narrow dtypes"] = has.narrow_dtypes
    facts = [f"{len(has.ops)} ops", *(f"{label} {', '.join(names)}" for label, names in lists.items() if names)]
    return f"{backend.name} {has.version}: {'; '.join(facts)}"
