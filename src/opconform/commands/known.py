"""`opconform known`."""

import datetime
import io
import re
import textwrap
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import click
import numpy as np
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from opconform import yamlfile
from opconform.atomic import write_atomically
from opconform.errors import Exit, UserError
from opconform.known.model import KnownFile
from opconform.modes import MODES
from opconform.run import options
from opconform.run.backend import Backend
from opconform.run.session import Session
from opconform.selection import split_case_id
from opconform.vendor.audit import Audited, audit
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
    chosen = options.from_arguments("opconform known add", [*flags, f"--op={op}", f"--mode={mode}"])
    if len(chosen.frameworks) != 1 or len(chosen.devices) != 1:
        raise UserError("an entry is about one backend: give one --framework and one --device")
    if check == "huge":  # whose cells take too long to run in any dtype that was not asked for
        chosen = replace(chosen, level="huge", dtypes=(*chosen.dtypes, dtype))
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


@command.command("audit", context_settings={"ignore_unknown_options": True})
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def audit_command(flags: tuple[str, ...]) -> None:
    """List the entries that would hide a second bug, the broadest first. Exit 1 if one is a blanket waiver.

    It damages the right answers to the cases in each entry's cells, and calls no kernel. It takes the options of
    `opconform run`, and covers every mode unless --mode is given.
    """
    chosen = options.from_arguments("opconform known audit", flags)
    level = "standard" if chosen.level == "smoke" else chosen.level
    chosen = replace(chosen, level=level, modes=chosen.modes or MODES, waivers=True)
    with closing(Session(chosen)) as session:
        entries = audit(cell for cell in session.plan if cell.is_in_shard(*chosen.shard))
    hiding = [entry for entry in entries if entry.shares or entry.blanket_in]
    for entry in hiding:
        click.echo(_told(entry))
    blankets = sum(bool(entry.blanket_in) for entry in entries)
    click.echo(f"Entries audited: {len(entries)}. Hiding some damage: {len(hiding)}. Blanket waivers: {blankets}.")
    raise SystemExit(Exit.NEW_FINDING if blankets else Exit.OK)


def _told(entry: Audited) -> str:
    lines = [f"{_percent(entry.share):>4}  {entry.name} ({entry.backend})"]
    if cells := entry.blanket_in:
        lines.append(f"      a blanket waiver in {cells[0]}" + (f" and {len(cells) - 1} more" if cells[1:] else ""))
    hides = ", ".join(f"{damage.name} {_percent(share)}" for damage, share in entry.shares.items())
    lines += textwrap.wrap(hides, 116, initial_indent="      hides ", subsequent_indent="      ")
    return "\n".join(lines)


def _percent(share: float) -> str:
    """Rounding must not make a part look like nothing, or like the whole."""
    return "<1%" if share < 0.01 else ">99%" if 0.99 < share < 1 - 1e-9 else f"{share:.0%}"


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
    file, comments = _yaml().load(path.read_bytes()) if path.exists() else None, ""
    if path.exists() and not file:  # the parser hangs comments on keys, and here there is none
        comments = re.sub(r"(?m)^[^#\n]*[^#\s]", "", path.read_text("utf-8-sig")).removesuffix("\n") + "\n"
    file = file or {"framework": backend.name}
    is_for = yamlfile.validate(KnownFile, dict(file), path).framework
    if is_for and not {backend.name, *backend.description.lineage} & set(is_for):
        raise UserError(f"{path} is for {', '.join(is_for)}; name another with --known, or add {backend.name} to it")
    file["entries"] = entries = file.get("entries") or {}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    name = next(name for name in names if name not in backend.knowledge.entries and name not in entries)
    entries[name] = _in_flow_style(entry)
    write_atomically(path, comments + _dump(file))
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
