"""A folder of runs, read one run at a time, so that memory does not grow with its length."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from opconform.errors import UserError
from opconform.report.causes import Sighting
from opconform.report.diff import Diff, compare, draws_the_same_cases, predecessors
from opconform.report.plots import Trend
from opconform.report.status import Tally
from opconform.results.reader import Column, ColumnKey, moment, read_tracks, result_files, started, subfolders
from opconform.results.records import Cell, CellKey


def run_folders(runs_dir: Path, *, out: Path) -> list[Path]:
    """Oldest first. A folder with no results is a run in which every job died, if it is empty or named by a date."""
    folders = [
        folder
        for folder in subfolders(runs_dir)
        if _files(folder) or moment(folder.name) or (_is_empty(folder) and folder.resolve() != out.resolve())
    ]
    if not any(map(_files, folders)):
        hint = "; name the folder above it" if result_files(runs_dir) else ""
        raise UserError(f"{runs_dir}: no subfolder holds result files (*.jsonl){hint}")
    return sorted(folders, key=_time)


def prune(run: Path) -> None:
    """Delete a run's result files and reports, and nothing else that someone has put there."""
    for folder in [run] if run.is_symlink() else [*subfolders(run), run]:
        if folder.is_symlink():
            folder.unlink()
            continue
        if files := result_files(folder):
            for file in [*files, folder / "index.html"]:
                file.unlink(missing_ok=True)
        (folder / ".keep").unlink(missing_ok=True)
        if not any(folder.iterdir()):
            folder.rmdir()


def _files(folder: Path) -> list[Path]:
    return [file for inner in (folder, *subfolders(folder)) for file in result_files(inner)]


def _is_empty(folder: Path) -> bool:
    return not any(path.is_file() for path in folder.rglob("[!.]*"))


def _time(folder: Path) -> datetime:
    starts = [time for time in map(started, _files(folder)) if time]
    return max(starts, default=moment(folder.name) or datetime.fromtimestamp(folder.stat().st_mtime, UTC))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Records hold no cycles, and searching millions of them for some would double the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class History:
    @_collector_paused()
    def __init__(self, folders: list[Path]) -> None:
        self.runs = [folder.name for folder in folders]
        self._tallies: dict[ColumnKey, dict[str, Tally]] = defaultdict(dict)
        # Each cell when it last ran, and the run in which each of its findings appeared.
        self._last_ran: dict[ColumnKey, dict[CellKey, Cell]] = defaultdict(dict)
        self._since: dict[ColumnKey, dict[CellKey, list[str]]] = defaultdict(dict)
        self._last_seen: dict[ColumnKey, Column] = {}
        previous: list[Column] = []
        for folder in folders[:-1]:
            previous = read_tracks([folder], missing_ok=True)
            self._add(folder.name, previous)
        latest = read_tracks([folders[-1]], missing_ok=True)
        self.diff: Diff | None = compare(self._baseline(previous, latest), latest) if folders[:-1] else None
        self._add(folders[-1].name, latest)

        # A column that has stopped reporting stays in view, with no cells.
        silent = {key: replace(column, cells={}, end=None) for key, column in self._last_seen.items()}
        columns = silent | {column.key: column for column in latest}
        self.columns = [columns[key] for key in sorted(columns)]

    def trend(self, column: Column) -> Trend:
        return Trend([(run, self._tallies[column.key].get(run, Tally())) for run in self.runs])

    def first_seen(self, sighting: Sighting) -> str:
        column, cell, finding = sighting
        run = self._since[column.key][cell.key][cell.findings.index(finding)]
        return f"first seen in {run}" + (", the oldest run kept" if run == self.runs[0] else "")

    def _add(self, run: str, columns: list[Column]) -> None:
        for column in columns:
            self._tallies[column.key][run] = Tally(column.cells.values())
            last_ran, since = self._last_ran[column.key], self._since[column.key]
            same_cases = draws_the_same_cases(self._last_seen.get(column.key, column).run, column.run)
            for key, cell in column.cells.items():
                if cell.findings:
                    old = last_ran[key].findings if key in last_ran else []
                    continued = predecessors(old, cell.findings, same_cases)
                    since[key] = [run if position is None else since[key][position] for position in continued]
                if cell.findings or cell.verdict != "not-run":
                    last_ran[key] = cell
            self._last_seen[column.key] = column

    def _baseline(self, previous: list[Column], latest: list[Column]) -> list[Column]:
        """The previous run, with its gaps filled from earlier ones, so that a lost night hides no regression."""
        baseline = {column.key: column for column in previous}
        for column in latest:
            if before := self._last_seen.get(column.key):
                last_ran = self._last_ran[column.key]
                ran = (key for key, cell in column.cells.items() if cell.verdict != "not-run")
                cells = before.cells | {key: last_ran[key] for key in ran if key in last_ran}
                baseline[column.key] = replace(before, cells=cells)
        return list(baseline.values())
