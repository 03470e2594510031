"""A folder of runs, read one run at a time, so that memory does not grow with its length."""

import gc
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from opconform.report.continuity import draws_the_same_cases, predecessors
from opconform.report.diff import Diff, compare
from opconform.report.likeness import Sighting
from opconform.report.nights import Gap, Night, with_gaps
from opconform.report.ownership import is_found_case
from opconform.report.plots import Trend
from opconform.report.runs import time_of
from opconform.report.status import Tally
from opconform.report.text import count, some
from opconform.results.column import Column, ColumnKey
from opconform.results.reader import read_tracks
from opconform.results.records import CellKey, CellResult


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Records hold no cycles, and searching millions of them for some would double the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class SavedCase(NamedTuple):
    file: Path
    in_site: str
    sought_at: Path  # by the finding's rerun command


class History:
    @_collector_paused()
    def __init__(self, folders: list[Path], visit: Callable[[Night, list[Column]], None]) -> None:
        """`visit` gets each run while it is in memory."""
        self.runs = [folder.name for folder in folders]
        self.nights: list[Night] = []
        self._newest = folders[-1]
        # Each cell when it last ran, and the run in which each of its findings appeared.
        self._last_ran: dict[ColumnKey, dict[CellKey, CellResult]] = defaultdict(dict)
        self._since: dict[ColumnKey, dict[CellKey, list[str]]] = defaultdict(dict)
        self._last_seen: dict[ColumnKey, Column] = {}
        previous: list[Column] = []
        for folder in folders[:-1]:
            previous = read_tracks([folder], missing_ok=True)
            visit(self._add(folder, previous), self._in_view(previous))
            gc.collect(0)  # a template's context is a cycle, and would keep the whole run
        latest = read_tracks([folders[-1]], missing_ok=True)
        self.diff: Diff | None = compare(self._baseline(previous, latest), latest) if folders[:-1] else None
        newest = self._add(folders[-1], latest)
        self.columns = self._in_view(latest)
        visit(newest, self.columns)

    @property
    def last_with_results(self) -> Night | None:
        return next((night for night in reversed(self.nights) if night.has_results), None)

    @property
    def compared_with(self) -> Night:
        """The last run but the newest that had results."""
        return next((night for night in reversed(self.nights[:-1]) if night.has_results), self.nights[0])

    @property
    def line(self) -> list[Night | Gap]:
        return list(with_gaps(self.nights))

    def trend(self, column: Column) -> Trend:
        return Trend(self.line, column.key)

    def before(self, column: Column) -> Night | None:
        """The last run but the newest in which the column had results."""
        return next((night for night in reversed(self.nights[:-1]) if night.has(column.key)), None)

    def missing(self) -> Iterator[str]:
        """The nights that had no run or no results, and the columns that runs lack. The latest come first."""
        if gaps := [str(each) for each in self.line if isinstance(each, Gap)]:
            yield f"No run on {some(gaps[::-1], 4)}."
        lost = [night for night in self.nights if not night.has_results]
        if lost:
            yield f"No results from {some([night.dated for night in reversed(lost)], 4)}."
        for column in self.columns:
            ran = [position for position, night in enumerate(self.nights) if night.has(column.key)]
            since = self.nights[ran[0] :] if ran else []
            absent = [night for night in reversed(since) if not night.has(column.key)]
            if absent and absent[0] is self.nights[-1]:
                runs = len(self.nights) - 1 - ran[-1]
                which = f"the last {count(runs, 'run')}" if runs > 1 else "the newest run"
                yield f"{column.title} is missing from {which}; it last ran in {self.nights[ran[-1]].dated}."
            elif own := [night.dated for night in absent if night not in lost]:
                yield f"{column.title} was missing from {some(own, 3)}."

    def first_seen(self, sighting: Sighting) -> str:
        column, cell, finding = sighting
        run = self._since[column.key][cell.key][cell.findings.index(finding)]
        return f"first seen in {run}" + (", the oldest run kept" if run == self.runs[0] else "")

    def saved_case(self, sighting: Sighting) -> SavedCase | None:
        """The file of a case that the search found, if the newest run's folder has it."""
        column, cell, finding = sighting
        name = Path(cell.op, cell.check, cell.dtype, f"{finding.case.rpartition('/')[2]}.json")
        given = re.search(r"'--found-dir=([^']*)'|--found-dir=(\S+)", finding.rerun)
        # A result file may come from anyone, and must not lead out of the folder.
        if not given or name.is_absolute() or ".." in name.parts:
            return None
        files = (folder / "found" / name for folder in (self._newest / column.track, self._newest))
        sought_at = Path(given[1] or given[2] or "", name)
        return next((SavedCase(file, f"found/{name}", sought_at) for file in files if is_found_case(file)), None)

    def _in_view(self, reported: list[Column]) -> list[Column]:
        """A column that has stopped reporting stays in view, with no cells."""
        silent = {key: replace(column, cells={}, end=None) for key, column in self._last_seen.items()}
        columns = silent | {column.key: column for column in reported}
        return [columns[key] for key in sorted(columns)]

    def _add(self, folder: Path, columns: list[Column]) -> Night:
        run = folder.name
        self.nights.append(Night(run, time_of(folder), {each.key: Tally(each.cells.values()) for each in columns}))
        for column in columns:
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
        return self.nights[-1]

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
