"""`opconform call`."""

import shlex
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path

import click
import msgspec
import numpy as np

from opconform.arguments import as_sent
from opconform.atomic import write_atomically
from opconform.cases.case import Case, Scope
from opconform.cases.given import given_case
from opconform.cases.sources import with_its_kin
from opconform.commands import expand_tilde
from opconform.console import harmless
from opconform.errors import Exit, UserError
from opconform.judge.answer import Rejection
from opconform.oracle import keeping, words
from opconform.report.ownership import refuse_inputs
from opconform.repro.emit import emit
from opconform.repro.issue import issue
from opconform.results.records import JUDGED, CellResult
from opconform.run import options
from opconform.run.account import what_the_spec_says, what_was_done
from opconform.run.cell import Cell
from opconform.run.cell_run import CellRun
from opconform.run.check import checks
from opconform.run.recorder import is_failure
from opconform.run.session import Session
from opconform.spec.catalog import Catalog, Spec

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("op")
@click.argument("arguments", metavar="NAME=VALUE...", nargs=-1, type=click.UNPROCESSED)
@click.option(
    "--emit",
    "script",
    type=_FILE,
    callback=expand_tilde,
    help="If the call fails, write a script that fails in the same way.",
)
@click.option("--issue", "wants_issue", is_flag=True, help="If the call fails, print only a bug report in Markdown.")
@click.option(
    "--save",
    "kept",
    type=_FILE,
    callback=expand_tilde,
    help="Add the call to this YAML file of cases, which --specs runs.",
)
def command(op: str, arguments: tuple[str, ...], script: Path | None, wants_issue: bool, kept: Path | None) -> None:
    """Say what the spec requires of one call of OP, and judge what each framework does.

    A tensor is a .npy file, a list such as [[1,2],[3,4]], or a dtype and a shape such as float16[0,3,4], which gets
    seeded values. Other values are written as in a spec. It takes --framework, --device, --check, --mode, --dtype and
    the other options of `opconform run`, and exits as that does.
    """
    chosen, given = _options(arguments)
    spec = Catalog(chosen.specs).find(op)
    dtype = next(iter(chosen.dtypes), None)
    written = words.read(given, spec.model, dtype)
    if script:
        refuse_inputs(script, [*_files(list(written.values())), *filter(None, [kept])], "--emit")
    with np.errstate(all="ignore"):
        case = given_case(spec, written, dtype, chosen.seed)
        if dtype not in (None, case.dtype):
            raise UserError(f"--dtype={dtype}, but the call's own tensors are {case.dtype}")
        case = with_its_kin(Scope(spec, case.dtype), case)
        said = [" ".join([spec.op, *words.write(as_sent(case.args, spec.keywords))]), *what_the_spec_says(case)]
    click.echo(harmless("\n".join(said)), err=wants_issue)
    if kept:
        keeping.check_place(kept, spec, case)
        name = keeping.keep(kept, spec, case)
        rerun = shlex.join(["opconform", "run", f"--op={spec.op}", f"--specs={kept}"])
        click.echo(f"Saved as the case {name}; `{rerun}` runs it.", err=wants_issue)
    with closing(Session(replace(chosen, ops=(spec.op,), checks=(), dtypes=(), modes=()))) as session:
        if script:
            refuse_inputs(script, session.inputs(), "--emit")
        runs = [session.cell_run(cell, case).run() for cell in _cells(session, chosen, spec, case)]
        results = [_result(run) for run in runs]
        for run, result in zip(runs, results, strict=True):
            click.echo(harmless("\n".join(what_was_done(run, result))), err=wants_issue)
        failing = next((run for run in runs if run.scoreboard.groups), None)
        if failing and script:
            write_atomically(script, emit(failing))
            click.echo(f"Script: {script}", err=wants_issue)
        if failing and wants_issue:
            click.echo(issue(failing, runs, session.options))
        if (script or wants_issue) and not failing:
            click.echo("The call does not fail, so nothing was written.", err=wants_issue)
    if any(is_failure(result, chosen.waivers) for result in results):
        raise SystemExit(Exit.NEW_FINDING)
    raise SystemExit(Exit.OK if any(result.verdict in JUDGED for result in results) else Exit.NOTHING_TESTED)


def _options(arguments: tuple[str, ...]) -> tuple[options.Options, list[str]]:
    """With the words of the call. What a pyproject.toml selects for a run does not bear on it."""
    parser = options.parser("opconform call", "", exits=False)
    parser.add_argument("words", nargs="*")
    flags = parser.parse_intermixed_args(arguments)
    if flags.op:
        raise UserError("a call is of one op, so it takes no --op")
    for name in ("op", "check", "dtype", "mode"):
        setattr(flags, name, getattr(flags, name) or [])
    chosen = replace(options.parse(flags), level="standard")
    if chosen.dtypes[1:]:
        raise UserError(f"a call has one dtype, and --dtype names {len(chosen.dtypes)}")
    return chosen, flags.words


def _cells(session: Session, chosen: options.Options, spec: Spec, case: Case) -> Iterator[Cell]:
    """An invalid call has nothing to check but that it raises, which a composed binding need not do."""
    names = ("errors",) if isinstance(case.answer, Rejection) else chosen.checks or ("values",)
    for name, mode, backend in product(names, chosen.modes or ("eager",), session.backends):
        cell = Cell(backend, spec, checks()[name], case.dtype, mode, seed=chosen.seed)
        yield cell if name != "errors" or cell.check.applies(cell) else replace(cell, check=checks()["values"])


def _result(run: CellRun) -> CellResult:
    """No id names the call, so there is no command that runs it again but this one."""
    result = run.result()
    findings = [msgspec.structs.replace(finding, rerun="") for finding in result.findings]
    return msgspec.structs.replace(result, findings=findings)


def _files(written: object) -> Iterator[Path]:
    if isinstance(written, list):
        yield from (file for item in written for file in _files(item))
    elif isinstance(written, dict) and "file" in written:
        yield Path(written["file"])
