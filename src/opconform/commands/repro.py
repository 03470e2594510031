"""`opconform repro`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from opconform.atomic import write_atomically
from opconform.errors import Exit, UserError
from opconform.report.ownership import refuse_inputs
from opconform.repro.emit import emit
from opconform.results.records import CONFORMING
from opconform.run import options
from opconform.run.failure import describe_finding
from opconform.run.huge import memory_needed
from opconform.run.recorder import is_failure
from opconform.run.session import Session
from opconform.selection import split_case_id
from opconform.worker.standalone import loaded_files


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("case_id", metavar="CASE")
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
@click.option(
    "--emit",
    "script",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a script that fails in the same way, with no need of opconform.",
)
def command(case_id: str, flags: tuple[str, ...], script: Path | None) -> None:
    """Run one case again, by its id: OP/CHECK/DTYPE/MODE/NAME. It takes the options of `opconform run`.

    Exits with 1 if the case fails, whether or not a known entry covers it, and with 5 if it was not judged: it is
    unsupported, or the spec leaves its answer open.
    """
    parts = split_case_id(case_id)
    selection = [f"--{flag}={value}" for flag, value in zip(("op", "check", "dtype", "mode"), parts, strict=False)]
    level = "huge" if parts[1] == "huge" else "nightly"  # which has the cases of every lower one
    chosen = options.from_arguments("opconform repro", [f"--level={level}", *flags, *selection])
    session = Session(replace(chosen, case=parts[4]))
    try:
        if script and script.exists():
            refuse_inputs(script, _inputs(session), "--emit")
        for line in memory_needed(session.options, session.plan):
            click.echo(line)
        runs = [session.cell_run(cell).run() for cell in session.plan]
        if script and (failing := next((run for run in runs if run.scoreboard.groups), None)):
            write_atomically(script, emit(failing))
    finally:
        session.close()
    results = [run.result() for run in runs]
    if not any(result.cases or result.verdict == "unsupported" for result in results):
        raise UserError(f"{'/'.join(parts[:4])} has no case '{parts[4]}'")
    for cell, result in zip(session.plan, results, strict=True):
        described = [describe_finding(result, f, cell.backend.description.version) for f in result.findings]
        verdict = f"{result.verdict.upper()} {case_id} · {result.framework} on {result.device} {result.note}"
        click.echo("\n".join(described) or verdict.rstrip())
    if script:
        click.echo(f"Script: {script}" if failing else "The case does not fail, so no script was written.")
    if any(result.findings or is_failure(result, chosen.waivers) for result in results):
        raise SystemExit(Exit.NEW_FINDING)
    raise SystemExit(Exit.OK if any(result.verdict in CONFORMING for result in results) else Exit.NOTHING_TESTED)


def _inputs(session: Session) -> Iterator[Path]:
    chosen = session.options
    yield from chosen.known
    yield from (folder / "pyproject.toml" for folder in (Path.cwd(), *Path.cwd().parents))
    yield from session.catalog.paths.values()
    yield from (file for folder in chosen.specs for kind in ("py", "y*ml") for file in folder.rglob(f"*.{kind}"))
    yield from chosen.saved_cases.glob("*/*/*/*.json")
    for backend in session.backends:
        yield from map(Path, backend.description.known_files)
        if isinstance(modules := backend.ask(loaded_files), list):
            yield from map(Path, modules)
