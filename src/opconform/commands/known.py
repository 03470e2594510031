"""`opconform known`."""

import datetime
import shlex
import textwrap
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import numpy as np
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from opconform.commands import expand_tilde
from opconform.console import harmless
from opconform.errors import Exit, UserError
from opconform.modes import MODES
from opconform.report.text import count
from opconform.results.reader import read_columns
from opconform.run import options
from opconform.run.session import Session
from opconform.selection import split_case_id
from opconform.vendor.audit import Audited, audit
from opconform.vendor.draft import draft, new_failures
from opconform.vendor.entry_fields import from_version
from opconform.vendor.keeping import Keeper, read_kept, write_kept
from opconform.vendor.known_file import append, as_written, free_name, names_in
from opconform.vendor.last_run import Adoption, failing_column, options_of


@click.group()
def command() -> None:
    """Keep a file of known entries."""


@command.command(context_settings={"ignore_unknown_options": True})
@click.option("--all", "everything", is_flag=True, help="Draft an entry for each cause of the last run.")
@click.option("--reason", help="What is wrong, and why. With --all, each cause's own words by default.")
@click.option("--kind", type=click.Choice(["bug", "convention"]), default="bug", show_default=True)
@click.option("--source", help="The document that bears it out. A convention needs one.")
@click.option("--ticket")
@click.option("--expires", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Its last day.")
@click.option("--versions", metavar="RANGE", help="Of the framework, as in '==1.4'.  [default: this one and later]")
@click.argument("words", metavar="[CASE] [OPTIONS OF A RUN]", nargs=-1, type=click.UNPROCESSED)
def add(words: tuple[str, ...], everything: bool, expires: datetime.datetime | None, **facts: Any) -> None:
    """Draft a narrow entry for the finding whose id is CASE, and add it to the last --known file (known.yaml).

    It runs the op again to see what the failing cases share, and takes the options of `opconform run`. With --all
    it reads the report folder instead, drafts an entry for each cause there, and audits them.
    """
    facts = _checked(facts | {"expires": expires and expires.date()})
    has_case = bool(words) and not words[0].startswith("-")
    if everything == has_case:
        raise UserError("give either the id of a CASE, before the options of the run, or --all")
    if everything:
        _add_all(words, facts)
    else:
        _add_one(words[0], words[1:], facts)


def _add_one(case_id: str, flags: tuple[str, ...], given: dict[str, Any]) -> None:
    op, check, dtype, mode, _ = split_case_id(case_id)
    if "reason" not in given:
        raise UserError("--reason is missing: say what is wrong, and why")
    facts = {"kind": given["kind"], "reason": given["reason"], "source": f"opconform repro {case_id}"} | given
    chosen = options.from_arguments("opconform known add", [*flags, f"--op={op}", f"--mode={mode}"])
    if len(chosen.frameworks) != 1 or len(chosen.devices) != 1:
        raise UserError("an entry is about one backend: give one --framework and one --device")
    if check == "huge":  # whose cells take too long to run in any dtype that was not asked for
        chosen = replace(chosen, level="huge", dtypes=(*chosen.dtypes, dtype))
    path, files = _known_files(chosen)
    checks, dtypes = chosen.checks and (*{*chosen.checks, check},), chosen.dtypes and (*chosen.dtypes, dtype)
    wider = replace(chosen, known=files, checks=checks, dtypes=dtypes, examples=0, waivers=True)
    with closing(Session(wider)) as session:
        failures = new_failures(session)
    if not (lead := next((failure for failure in failures if failure.id == case_id), None)):
        raise UserError(f"{case_id} is no new finding with these options: it passes, is known, or is no case")
    with np.errstate(all="ignore"):
        entry, left = draft(lead, failures, facts)
    backend = lead.cell.backend
    name = free_name(backend, op, lead.problem.symptom, {*backend.knowledge.entries, *names_in(path)})
    entry |= facts
    append(path, backend, {name: entry})
    click.echo(f"{as_written(name, entry)}\nAdded to {path}. Read it: it is a draft.")
    click.echo(f"It covers {len(failures) - len(left)} of the {len(failures)} new failures of {op}.")
    if left:
        click.echo(f"The first that is left: {left[0].id}")
    if not chosen.known and str(path.resolve()) not in backend.description.known_files:
        click.echo(f"Pass --known={shlex.quote(str(path))} to use it.")


def _add_all(flags: tuple[str, ...], facts: dict[str, Any]) -> None:
    given = options.from_arguments("opconform known add --all", flags)
    column = failing_column(given, given.devices if any(flag.startswith("--device") for flag in flags) else ())
    if not any(cell.new_findings for cell in column.cells.values()):
        click.echo(f"Nothing to add: {given.report_dir} holds no new finding.")
        return
    chosen = options_of(column, flags)
    path, files = _known_files(chosen)
    with closing(Session(replace(chosen, known=files))) as session:
        (backend,) = session.backends
        scope = {"devices": backend.device.partition(":")[0], **from_version(column.run.version)}
        adoption = Adoption(session, column, scope | facts, names_in(path))
        drafts = adoption.draft()
    if drafts:
        append(path, backend, {each.name: each.fields for each in drafts})
    for each in drafts:
        click.echo(_told(each.audited) if each.audited and each.audited.shares else f"  0%  {each.name}")
        click.echo(harmless(f"      {each.cause.title}" + "; by its exact answers" * each.is_exact))
    blankets = sum(bool(each.audited and each.audited.blanket_in) for each in drafts)
    findings = count(sum(len(each.cause.sightings) for each in drafts), "finding")
    click.echo(f"Entries added to {path}: {len(drafts)}, for {findings}. Blanket waivers: {blankets}.")
    if exact := sum(each.is_exact for each in drafts):
        click.echo(f"{exact} of them list exact answers, which hold only for seed {chosen.seed} and this level.")
    if drafts and not chosen.known and str(path.resolve()) not in backend.description.known_files:
        click.echo(f"Pass --known={shlex.quote(str(path))} to use them.")
    for cause in adoption.left:
        click.echo(harmless(f"Not covered, since it must be mended: {cause.title} ({cause.lead.finding.case})"))
    if adoption.left:
        raise SystemExit(Exit.NEW_FINDING)


def _known_files(chosen: options.Options) -> tuple[Path, tuple[Path, ...]]:
    """The one that gets the drafts, which need not exist yet, and those to read."""
    path = chosen.known[-1] if chosen.known else Path("known.yaml")
    return path, tuple(file for file in (*chosen.known, path) if file != path or file.exists())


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


def _checked(facts: dict[str, Any]) -> dict[str, Any]:
    if facts["reason"] is not None and not facts["reason"].strip():
        raise UserError("--reason is empty")
    if facts["kind"] == "convention" and not facts["source"]:
        raise UserError("a convention needs a --source: the document that states it")
    if facts["expires"] and facts["expires"] < datetime.date.today():
        raise UserError(f"--expires={facts['expires']} is past, so the entry would cover nothing")
    try:
        SpecifierSet(facts["versions"] or "")
    except InvalidSpecifier:
        raise UserError(f"--versions={facts['versions']} is no range, such as '>=1.4,<2'") from None
    return {key: facts[key] for key in ("kind", "reason", "source", "ticket", "expires", "versions") if facts[key]}


@command.command(context_settings={"ignore_unknown_options": True})
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out", required=True, metavar="FILE.json", type=click.Path(dir_okay=False, path_type=Path), callback=expand_tilde
)
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def keep(folder: Path, out: Path, flags: tuple[str, ...]) -> None:
    """Keep the smallest case of each known bug that the results in DIR show, for every run to replay.

    Each case is run once, and kept only if it shows the bug alone. Those that --out has already stay. It takes the
    options of `opconform run`.
    """
    chosen = options.from_arguments("opconform known keep", flags)
    if len(chosen.frameworks) != 1 or len(chosen.devices) != 1:
        raise UserError("a case is kept for one backend: give one --framework and one --device")
    if out.suffix != ".json":
        raise UserError(f"{out}: the name of a file of kept cases ends in .json")
    kept, columns = read_kept(out), read_columns([folder])
    with closing(Session(replace(chosen, level="smoke", waivers=True))) as session:
        (backend,) = session.backends
        if not (column := next((c for c in columns if c.key[:2] == (backend.name, backend.device)), None)):
            raise UserError(f"{folder} has no results of {backend.name} on {backend.device}")
        for bug, op, case in Keeper(session, column, kept).fill_in():
            click.echo(f"{bug}: {case.case if case else f'no case of {op} shows it alone'}")
            write_kept(out, kept)  # so that a search that is stopped loses nothing
    write_kept(out, kept)
    bugs = [name for name, entry in backend.knowledge.entries.items() if entry.kind == "bug"]
    click.echo(f"{out} keeps cases of {sum(bool(kept.get(bug)) for bug in bugs)} of the {len(bugs)} known bugs.")
