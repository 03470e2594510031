"""`opconform schema`."""

import json

import click

from opconform.known.model import KnownFile
from opconform.spec.model import SpecModel


@click.command()
@click.argument("kind", type=click.Choice(["spec", "known"]), default="spec")
def command(kind: str) -> None:
    """Print the JSON Schema of specs or of known files, for an editor to complete them."""
    schema = (SpecModel if kind == "spec" else KnownFile).model_json_schema()
    if kind == "spec":  # a template may supply the rest
        schema |= {"if": {"not": {"required": ["extends"]}}, "then": {"required": schema.pop("required")}}
    click.echo(json.dumps(schema, indent=1))
