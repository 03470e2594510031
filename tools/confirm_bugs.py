"""Emits the script of each known bug's smallest case in a report folder, and runs it: `confirm_bugs.py DIR [ENTRY...]`.

A bug is confirmed if its script, which holds nothing of opconform, fails as the finding did. Scripts run in forks of a
process that has imported the framework, so this needs a system that can fork.
"""

import multiprocessing
import os
import runpy
import sys
import tempfile
import traceback
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from opconform.repro.emit import emit
from opconform.results.reader import Column, read_columns
from opconform.results.records import CellResult, Finding
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.cell_run import CellRun
from opconform.run.check import checks
from opconform.run.options import Options
from opconform.spec.catalog import Catalog

SECONDS = {"eager": 15, "graph": 60, "compiled": 120}
ASSERTED, RAISED = 1, 2  # a script's exit statuses
ENDINGS = {None: "timeout", 0: "passes", ASSERTED: "wrong", RAISED: "unexpected-error"}


def bugs(column: Column) -> Iterator[tuple[str, CellResult, Finding]]:
    found = {finding.known: (cell, finding) for cell in column.cells.values() for finding in cell.findings}
    return ((name, *where) for name, where in found.items() if name and column.run.known[name].kind == "bug")


def script_of(backend: Backend, options: Options, cell: CellResult, finding: Finding) -> str | None:
    again = Cell(backend, Catalog()[cell.op], checks()[cell.check], cell.dtype, cell.mode, options.level, options.seed)
    run = CellRun(again, replace(options, case=finding.case.rpartition("/")[2]), lambda: backend).run()
    run.scoreboard.groups = {name: group for name, group in run.scoreboard.groups.items() if name == finding.known}
    return emit(run) if run.scoreboard.groups else None


def run_script(path: Path) -> None:
    with path.with_suffix(".log").open("w") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    try:
        runpy.run_path(str(path), run_name="__main__")
    except Exception as error:
        traceback.print_exc()
        is_own = traceback.extract_tb(error.__traceback__)[-1].filename == str(path)
        sys.exit(ASSERTED if is_own and isinstance(error, AssertionError) else RAISED)


def ending(path: Path, seconds: int) -> str:
    process = multiprocessing.get_context("forkserver").Process(target=run_script, args=(path,))
    process.start()
    process.join(seconds)
    status = process.exitcode
    process.kill()
    return ENDINGS.get(status, "crash")


def confirm(column: Column, reports: Path, entries: list[str], folder: Path) -> Iterator[bool]:
    run = column.run
    options = Options(level="nightly", seed=run.seed, report_dir=reports)
    backend = Backend(run.framework, run.device, options)
    for name, cell, finding in bugs(column):
        if entries and name not in entries:
            continue
        path, how = folder / f"{run.framework}-{name}.py", "does not show alone"
        if script := script_of(backend, options, cell, finding):
            path.write_text(script, encoding="utf-8")
            how = ending(path, SECONDS[cell.mode] * (1 if finding.symptom == "timeout" else 10))
        is_confirmed = how == (finding.symptom if finding.symptom in (*ENDINGS.values(), "crash") else "wrong")
        print(f"{'confirmed' if is_confirmed else 'UNCONFIRMED'} {run.framework} {name}: {how} ({finding.case})")
        yield is_confirmed
    backend.close()


if __name__ == "__main__":
    scripts = Path(tempfile.mkdtemp(prefix="opconform-scripts-"))
    reports = Path(sys.argv[1])
    columns = read_columns([reports])
    multiprocessing.set_forkserver_preload([column.run.framework for column in columns[:1]])
    results = [result for column in columns for result in confirm(column, reports, sys.argv[2:], scripts)]
    print(f"{sum(results)} of {len(results)} confirmed; the scripts are in {scripts}")
    sys.exit(not (results and all(results)))
