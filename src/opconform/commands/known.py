"""`opconform known`."""

import datetime
import io
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import click
import numpy as np
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from opconform import yamlfile
from opconform.errors import UserError
from opconform.known.model import KnownFile
from opconform.report.files import write_atomically
from opconform.run import options
from opconform.run.backend import Backend
from opconform.run.session import Session
from opconform.selection import split_case_id
from opconform.vendor.draft import draft, new_failures


@click.group()
def command() -> None:
    """Keep a file of known entries."""


@command.command(context_settings={"ignore_unknown_options": True})
@click.argument("case_id", metavar="CASE")
@click.option("--reason", required=True, help="What is wrong, and why.")
@click.option("--kind", type=click.Choice(["bug", "convention"]), default="bug", show_default=True)
@click.option("--source", help="The document that bears it out. A convention needs one.")
@click.option("--ticket")
@click.option("--expires", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Its last day.")
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def add(case_id: str, flags: tuple[str, ...], expires: datetime.datetime | None, **facts: Any) -> None:
    """Draft a narrow entry for the finding whose id is CASE, and add it to the last --known file (known.yaml).

    It runs the op again to see what the failing cases share, and takes the options of `opconform run`.
    """
    op, check, dtype, mode, _ = split_case_id(case_id)
    facts = _checked(facts | {"expires": expires and expires.date()}, case_id)
    chosen = options.parse(
        options.parser("opconform known add", "").parse_args([*flags, f"--op={op}", f"--mode={mode}"])
    )
    if len(chosen.frameworks) != 1 or len(chosen.devices) != 1:
        raise UserError("an entry is about one backend: give one --framework and one --device")
    path = chosen.known[-1] if chosen.known else Path("known.yaml")
    session = Session(
        replace(
            chosen,
            known=tuple(file for file in (*chosen.known, path) if file != path or file.exists()),
            checks=chosen.checks and (*{*chosen.checks, check},),
            dtypes=chosen.dtypes and (*chosen.dtypes, dtype),
            examples=0,
            waivers=True,
        )
    )
    try:
        failures = new_failures(session)
    finally:
        session.close()
    if not (lead := next((failure for failure in failures if failure.id == case_id), None)):
        raise UserError(f"{case_id} is no new finding with these options: it passes, is known, or is no case")
    with np.errstate(all="ignore"):
        entry, left = draft(lead, failures, facts)
    backend = lead.cell.backend
    stem = f"{backend.name.rpartition(':')[2]}-{op}-{lead.problem.symptom}"
    name = _append(path, backend, stem, entry)
    click.echo(f"{_dump({name: _in_flow_style(entry)})}\nAdded to {path}. Read it: it is a draft.")
    click.echo(f"It covers {len(failures) - len(left)} of the {len(failures)} new failures of {op}.")
    if left:
        click.echo(f"The first that is left: {left[0].id}")
    if not chosen.known and str(path.resolve()) not in backend.description.known_files:
        click.echo(f"Pass --known={path} to use it.")


def _checked(facts: dict[str, Any], case_id: str) -> dict[str, Any]:
    if not facts["reason"].strip():
        raise UserError("--reason is empty")
    if facts["kind"] == "convention" and not facts["source"]:
        raise UserError("a convention needs a --source: the document that states it")
    if facts["expires"] and facts["expires"] < datetime.date.today():
        raise UserError(f"--expires={facts['expires']} is past, so the entry would cover nothing")
    facts = facts | {"source": facts["source"] or f"opconform repro {case_id}"}
    return {key: facts[key] for key in ("kind", "reason", "source", "ticket", "expires") if facts[key]}


def _append(path: Path, backend: Backend, stem: str, entry: dict[str, Any]) -> str:
    """Keeps the file's comments and order. Returns the entry's name."""
    file = (_yaml().load(path.read_bytes()) if path.exists() else None) or {"framework": backend.name}
    is_for = yamlfile.validate(KnownFile, dict(file), path).framework
    if is_for and not {backend.name, *backend.description.lineage} & set(is_for):
        raise UserError(f"{path} is for {', '.join(is_for)}; name another with --known, or add {backend.name} to it")
    file["entries"] = entries = file.get("entries") or {}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    name = next(name for name in names if name not in backend.knowledge.entries and name not in entries)
    entries[name] = _in_flow_style(entry)
    write_atomically(path.resolve(), _dump(file))
    return name


def _in_flow_style(entry: dict[str, Any]) -> CommentedMap:
    """Its lists and mappings each on a line."""
    flat = _yaml()
    flat.default_flow_style = None
    styled: CommentedMap = _yaml().load(_dump(entry, flat))
    styled.fa.set_block_style()
    return styled


def _yaml() -> YAML:
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 120, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dump(data: Any, yaml: YAML | None = None) -> str:
    text = io.StringIO()
    (yaml or _yaml()).dump(data, text)
    return text.getvalue()
