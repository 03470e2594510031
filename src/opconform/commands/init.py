"""`opconform init`."""

import keyword
import re
from importlib.metadata import version
from pathlib import Path

import click
import jinja2

from opconform import registry
from opconform.errors import UserError


@click.command()
@click.argument("name")
def command(name: str) -> None:
    """Write a working adapter package, to start from, into the new folder NAME."""
    if not re.fullmatch(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", name) or keyword.iskeyword(name):
        raise UserError(f"'{name}' cannot name an adapter: use lower-case letters, digits and hyphens, as in acme-npu")
    if name in registry.STOCK:
        raise UserError(f"'{name}' is the name of a stock adapter")
    folder, module = Path(name), f"opconform_{name.replace('-', '_')}"
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"{folder} exists already, and is not an empty folder")
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("opconform.vendor"), undefined=jinja2.StrictUndefined, keep_trailing_newline=True
    )
    adapter = "".join(map(str.capitalize, re.split("[-_]", name))) + "Adapter"
    paths = {
        "pyproject.toml": "pyproject.toml",
        "adapter.py": f"{module}/__init__.py",
        "known.yaml": "known.yaml",
        "spec.yaml": "specs/private/squared_difference.yaml",
        "reference.py": "specs/private/references.py",
    }
    for template, relative in paths.items():
        text = templates.get_template(f"{template}.jinja").render(
            name=name, module=module, adapter=adapter, version=version("opconform")
        )
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_text(text, encoding="utf-8")
        click.echo(folder / relative)
    click.echo(f"\nNext:\n  cd {name}\n  pip install -e .\n  opconform doctor\n  opconform run")
