"""`opconform repro`."""

import traceback
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click

from opconform.atomic import write_atomically
from opconform.commands import expand_tilde
from opconform.console import harmless
from opconform.errors import Exit, UserError
from opconform.report.ownership import refuse_inputs
from opconform.repro.emit import emit
from opconform.repro.issue import issue
from opconform.results.records import CONFORMING, CellResult
from opconform.run import options
from opconform.run.account import what_the_spec_says, what_was_done
from opconform.run.cell_run import CellRun
from opconform.run.failure import describe_finding
from opconform.run.huge import memory_needed
from opconform.run.recorder import is_failure
from opconform.run.session import Session
from opconform.selection import split_case_id

SKIP = 125  # tells `git bisect run` that a commit cannot be tested


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("case_id", metavar="CASE")
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
@click.option(
    "--emit",
    "script",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=expand_tilde,
    help="Write a script that fails in the same way, with no need of opconform.",
)
@click.option("--issue", "wants_issue", is_flag=True, help="Print only a bug report in Markdown, ready to paste.")
@click.option("--bisect", is_flag=True, help="For `git bisect run`: exit with 125 where there is no verdict.")
def command(case_id: str, flags: tuple[str, ...], script: Path | None, wants_issue: bool, bisect: bool) -> None:
    """Run one case again, by its id: OP/CHECK/DTYPE/MODE/NAME. It takes the options of `opconform run`.

    Exits with 1 if the case fails, whether or not a known entry covers it, and with 5 if it was not judged: it is
    unsupported, or the spec leaves its answer open.
    """
    try:
        chosen = _options(case_id, flags)
        results = _run(chosen, script, wants_issue)
    except Exception as error:
        if not bisect:
            raise
        why = f"error: {error}" if isinstance(error, UserError | OSError) else traceback.format_exc()
        click.echo(harmless(why), err=True)
        raise SystemExit(SKIP) from None
    if bisect:
        raise SystemExit(_status_for_git(results))
    if any(result.findings or is_failure(result, chosen.waivers) for result in results):
        raise SystemExit(Exit.NEW_FINDING)
    raise SystemExit(Exit.OK if any(result.verdict in CONFORMING for result in results) else Exit.NOTHING_TESTED)


def _options(case_id: str, flags: Sequence[str]) -> options.Options:
    parts = split_case_id(case_id)
    selection = [f"--{flag}={value}" for flag, value in zip(("op", "check", "dtype", "mode"), parts, strict=False)]
    level = "huge" if parts[1] == "huge" else "nightly"  # which has the cases of every lower one
    given = options.parser("opconform repro", "", exits=False).parse_args([f"--level={level}", *flags, *selection])
    return replace(options.parse(given), case=parts[4])


def _run(chosen: options.Options, script: Path | None, wants_issue: bool) -> list[CellResult]:
    def say(text: str) -> None:
        click.echo(harmless(text), err=wants_issue)

    with closing(Session(chosen)) as session:
        if script and script.exists():
            refuse_inputs(script, session.inputs(), "--emit")
        for line in memory_needed(session.options, session.plan):
            say(line)
        runs = _runs(session)
        results = [run.result() for run in runs]
        if not any(result.cases or result.verdict == "unsupported" for result in results):
            gave_up = [backend.gave_up for backend in session.backends if backend.gave_up]
            raise UserError(gave_up[0] if gave_up else f"{'/'.join(runs[0].cell.key)} has no case '{chosen.case}'")
        for run, result in zip(runs, results, strict=True):
            say("\n".join(_described(run, result, chosen.case or "")))
        failing = next((run for run in runs if run.scoreboard.groups), None)
        if failing and script:
            write_atomically(script, emit(failing))
            say(f"Script: {script}")
        if failing and wants_issue:
            click.echo(issue(failing, runs, chosen))
        if (script or wants_issue) and not failing:
            say(f"The case does not fail, so no {'script' if script else 'report'} was written.")
    return results


def _runs(session: Session) -> list[CellRun]:
    """Of the op itself: `--op` also selects a family of its name."""
    return [
        session.cell_run(cell).run()
        for cell in session.plan
        if cell.subject.op.lower() == session.options.ops[-1].lower()
    ]


def _described(run: CellRun, result: CellResult, name: str) -> list[str]:
    if result.findings:
        return [describe_finding(result, finding, run.cell.backend.description.version) for finding in result.findings]
    verdict, *rest = what_was_done(run, result, with_call=True)
    is_of_outputs = run.cell.is_of_an_op and "gradient" not in run.cell.check.symptoms and not run.cell.check.is_huge
    said = [line for case in run.examined for line in what_the_spec_says(case)] if is_of_outputs else []
    return [verdict.replace(" · ", f"/{name} · ", 1), *rest, *(f"  {line}" for line in said)]


def _status_for_git(results: Sequence[CellResult]) -> int:
    """A fault of the adapter, such as a tensor that cannot be converted, says nothing of the kernel."""
    symptoms = {finding.symptom for result in results for finding in result.findings}
    if symptoms - {"error"}:
        return Exit.NEW_FINDING
    return Exit.OK if all(result.verdict in CONFORMING for result in results) else SKIP
