"""`opconform run`: pytest on the installed suites, whatever the folder and whichever plugins are installed."""

from pathlib import Path

import click
import pytest

from opconform.run import options
from opconform.run.isolation import ISOLATED
from opconform.spec.files import stock_folder

_HELP = "Run the suite. pytest's -k, -x, -v, --lf, -n and --junitxml work too."


@click.command(help=_HELP, add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    if {"-h", "--help"} & set(arguments):
        return click.echo(options.parser("opconform run", _HELP).format_help())
    suites = stock_folder("suites")
    folders = [f"--rootdir={suites}", "-o", f"cache_dir={Path.cwd() / '.pytest_cache'}"]
    raise SystemExit(int(pytest.main([*ISOLATED, *folders, "-rN", str(suites), *arguments])))
