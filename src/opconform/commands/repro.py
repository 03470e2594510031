"""`opconform repro`."""

from dataclasses import replace
from pathlib import Path

import click

from opconform.errors import Exit, UserError
from opconform.repro.emit import emit
from opconform.run import options
from opconform.run.failure import describe_finding
from opconform.run.session import Session, carry_out
from opconform.selection import split_case_id


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("case_id", metavar="CASE")
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
@click.option(
    "--emit",
    "script",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a script that fails in the same way, with NumPy and the framework alone.",
)
def command(case_id: str, flags: tuple[str, ...], script: Path | None) -> None:
    """Run one case again, by its id: OP/CHECK/DTYPE/MODE/NAME. It takes the options of `opconform run`.

    Exits with 1 if the case fails, whether or not a known entry covers it.
    """
    parts = split_case_id(case_id)
    selection = [f"--{flag}={value}" for flag, value in zip(("op", "check", "dtype", "mode"), parts, strict=False)]
    # The nightly level has the cases of every other.
    chosen = options.parse(options.parser("opconform repro", "").parse_args(["--level=nightly", *flags, *selection]))
    session = Session(replace(chosen, case=parts[4]))
    try:
        cells = [session.cell(planned) for planned in session.plan]
        for cell in cells:
            carry_out(cell)
        if script and (failing := next((cell for cell in cells if cell.ledger.groups), None)):
            script.write_text(emit(failing), encoding="utf-8")
    finally:
        session.close()
    results = [cell.result() for cell in cells]
    if not any(result.cases or result.verdict == "unsupported" for result in results):
        raise UserError(f"{'/'.join(parts[:4])} has no case '{parts[4]}'")
    for cell, result in zip(cells, results, strict=True):
        described = [describe_finding(result, f, cell.planned.backend.description.version) for f in result.findings]
        verdict = f"{result.verdict.upper()} {case_id} · {result.framework} on {result.device} {result.note}"
        click.echo("\n".join(described) or verdict.rstrip())
    if script:
        click.echo(f"Script: {script}" if failing else "The case does not fail, so no script was written.")
    if any(result.findings for result in results):
        raise SystemExit(Exit.NEW_FINDING)
    raise SystemExit(Exit.OK if any(result.verdict == "pass" for result in results) else Exit.NOTHING_TESTED)
