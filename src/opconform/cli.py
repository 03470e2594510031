"""The `opconform` command. Subcommands load on demand, so that none pays for another's imports."""

import importlib
import pkgutil
from typing import Any

import click

from opconform import commands
from opconform.console import harmless, print_in_any_encoding
from opconform.errors import Exit, UserError
from opconform.pace import set_pace


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        print_in_any_encoding()
        set_pace()
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UserError, OSError) as error:
            click.echo(harmless(f"error: {error}"), err=True)
            ctx.exit(Exit.BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="opconform")
def main() -> None:
    """Check that a framework's tensor operators compute what their specs say."""
