"""Emits the script of each known bug in a report folder, and runs it: `confirm_bugs.py DIR [ENTRY...]`.

A bug is confirmed if its script, which holds nothing of opconform, fails as the finding did. Scripts run in forks of a
process that has imported the framework, so this needs a system that can fork. One that is to crash gets a new process,
with the variables that it names, since damage to memory may show only as a process exits.
"""

import argparse
import multiprocessing
import os
import random
import runpy
import sys
import tempfile
import traceback
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from opconform.errors import UserError
from opconform.modes import CASE_SECONDS, MODES
from opconform.repro.emit import emit
from opconform.repro.parts import RUN_WITH
from opconform.results.column import Column
from opconform.results.reader import read_columns
from opconform.results.records import CellResult, Finding
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.cell_run import CellRun
from opconform.run.check import checks
from opconform.run.options import FLAGS, Options
from opconform.spec.catalog import Catalog
from opconform.symptoms import CRASH_OR_HANG

CATALOG = Catalog()
MOST_LINES, MOST_BYTES = 25, 2000  # a short script is under both
ASSERTED, RAISED = 11, 12  # a script's exit statuses, which no failure to start it has
ENDINGS = {None: "never ends", 0: "passes", 1: "fails otherwise", ASSERTED: "wrong", RAISED: "unexpected-error"}


def bugs(column: Column) -> dict[str, list[tuple[CellResult, Finding]]]:
    """Each with a finding for each check that shows it. One that needs an earlier call shows alone only in `memory`."""
    found: dict[str, dict[str, tuple[CellResult, Finding]]] = {}
    for cell in sorted(column.cells.values(), key=lambda cell: (checks()[cell.check].position, MODES.index(cell.mode))):
        for finding in cell.findings:
            if finding.known and column.run.known[finding.known].kind == "bug" and cell.op in CATALOG.paths:
                found.setdefault(finding.known, {}).setdefault(cell.check, (cell, finding))
    return {name: list(by_check.values()) for name, by_check in found.items()}


def script_of(backend: Backend, options: Options, cell: CellResult, finding: Finding) -> str:
    again = Cell(backend, CATALOG[cell.op], checks()[cell.check], cell.dtype, cell.mode, options.level, options.seed)
    run = CellRun(again, replace(options, case=finding.case.rpartition("/")[2]), lambda: backend).run()
    run.scoreboard.groups = {name: group for name, group in run.scoreboard.groups.items() if name == finding.known}
    try:
        return emit(run) if run.scoreboard.groups else ""
    except UserError as error:
        print(f"{finding.case}: {error}", file=sys.stderr)
        return ""


def run_script(path: Path, crashes: bool) -> None:
    with path.with_suffix(".log").open("w") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    if crashes:
        variables = path.read_text(encoding="utf-8").partition(RUN_WITH)[2].partition("\n")[0].split()
        os.execvp("env", ["env", *variables, sys.executable, str(path)])
    try:
        runpy.run_path(str(path), run_name="__main__")
    except Exception as error:
        traceback.print_exc()
        is_own = traceback.extract_tb(error.__traceback__)[-1].filename == str(path)
        sys.exit(ASSERTED if is_own and isinstance(error, AssertionError) else RAISED)


def ending(path: Path, seconds: float, crashes: bool) -> str:
    process = multiprocessing.get_context("forkserver").Process(target=run_script, args=(path, crashes))
    process.start()
    process.join(seconds)
    status = process.exitcode
    process.kill()
    is_late = "Timeout (" in path.with_suffix(".log").read_text(encoding="utf-8", errors="replace")
    return "timeout" if is_late else ENDINGS.get(status, "crash")


def confirm(column: Column, reports: Path, chosen: set[str], folder: Path) -> Iterator[tuple[bool, bool]]:
    """For each bug, whether it is confirmed, and whether its script is short."""
    run = column.run
    options = Options(level=FLAGS["level"].read(run.level), seed=run.seed, report_dir=reports)
    backend = Backend(run.framework, run.device, options)
    for name, findings in bugs(column).items():
        if name not in chosen:
            continue
        tries = ((script_of(backend, options, *each), *each) for each in findings)
        script, cell, finding = next((each for each in tries if each[0]), ("", *findings[0]))
        path, how = folder / f"{run.framework}-{name}.py", "does not show alone"
        if script:
            path.write_text(script, encoding="utf-8")
            how = ending(path, CASE_SECONDS[cell.mode], finding.symptom == "crash")
        is_confirmed = how == (finding.symptom if finding.symptom in (*ENDINGS.values(), *CRASH_OR_HANG) else "wrong")
        lines, size = len(script.splitlines()), len(script.encode())
        is_short = 0 < lines < MOST_LINES and size < MOST_BYTES
        verdict = f"{'confirmed' if is_confirmed else 'UNCONFIRMED'} {'short' if is_short else 'LONG'}"
        print(f"{verdict} {run.framework} {name}: {how}; {lines} lines, {size} bytes ({finding.case})", flush=True)
        yield is_confirmed, is_short
    backend.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", type=Path, metavar="DIR")
    parser.add_argument("entries", nargs="*", metavar="ENTRY")
    parser.add_argument("--sample", type=int, help="only so many bugs of each column, chosen at random")
    parser.add_argument("--seed", type=int, default=0, help="of that choice")
    flags = parser.parse_args()
    scripts, columns = Path(tempfile.mkdtemp(prefix="opconform-scripts-")), read_columns([flags.reports])
    if missing := set(flags.entries).difference(*map(bugs, columns)):
        parser.error(f"these results show no known bug named {', '.join(sorted(missing))}")
    multiprocessing.set_forkserver_preload(["opconform.repro.emit", *(column.run.framework for column in columns[:1])])
    results: list[tuple[bool, bool]] = []
    for column in columns:
        names = sorted(flags.entries or bugs(column))
        random.Random(flags.seed).shuffle(names)
        results += confirm(column, flags.reports, set(names[: flags.sample]), scripts)
    confirmed, short = (sum(each[at] for each in results) for at in (0, 1))
    print(f"of {len(results)} bugs, {confirmed} are confirmed, and {short} have short scripts, which are in {scripts}")
    sys.exit(not results or confirmed < len(results))


if __name__ == "__main__":
    main()
