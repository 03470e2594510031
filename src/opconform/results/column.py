"""A column: the results of one framework on one device, merged from the files that belong together."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from opconform.results.conditions import differences
from opconform.results.records import FAILING, CellKey, CellResult, End, Run
from opconform.results.standing import FiledResult, Standing

ColumnKey = tuple[str, str, str]
"""Framework, device and track."""
SUPERSEDED = "later runs replaced all of its results"


@dataclass
class SourceFile:
    """A file that a column rests on. The same column comes of these files if they hold only these cells."""

    path: Path
    run: Run
    cells: set[CellKey]


@dataclass
class LeftOut:
    path: Path
    why: str
    failing: int = 0  # cells with a new finding, which the column does not show


@dataclass
class Column:
    run: Run  # the newest, with the ops, known entries and plans of all that merged into it
    cells: dict[CellKey, CellResult]  # every planned cell
    end: End | None  # the newest run's; None if it was killed or its file is cut short
    track: str = ""  # tells apart two installations of one framework; see `read_tracks`
    sources: list[SourceFile] = field(default_factory=list, compare=False)  # oldest first, and the newest file always
    left_out: list[LeftOut] = field(default_factory=list, compare=False)  # its other files

    @property
    def key(self) -> ColumnKey:
        return self.run.framework, self.run.device, self.track

    @property
    def title(self) -> str:
        return f"{self.run.framework} on {self.run.device}" + (f" ({self.track})" if self.track else "")


def moment(text: str) -> datetime | None:
    """The time, in UTC, that an ISO 8601 string names."""
    try:
        time = datetime.fromisoformat(text)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


def merge(files: Iterable[Column]) -> list[Column]:
    """Each of `files` is the column of one file."""
    groups: dict[ColumnKey, list[Column]] = defaultdict(list)
    undated = datetime.min.replace(tzinfo=UTC)
    for file in sorted(files, key=lambda file: moment(file.run.started) or undated, reverse=True):
        groups[file.key].append(file)
    return [_merged(groups[key][::-1]) if groups[key][1:] else groups[key][0] for key in sorted(groups)]


def _merged(files: list[Column]) -> Column:
    """Of one column's files, oldest first."""
    newest = files[-1]
    may_differ = {"seed"} if newest.run.format > 1 else set()
    apart = [differences(file.run, newest.run) for file in files]
    standings = _standings({at: file for at, file in enumerate(files) if may_differ.issuperset(apart[at])}, newest)
    used: dict[int, set[CellKey]] = defaultdict(set, {len(files) - 1: set()})
    for key, standing in standings.items():
        for at in standing.files:
            used[at].add(key)

    run = replace(newest.run, planned=list(standings), ops={}, known={}, workloads={})
    column = Column(run, {key: standing.cell for key, standing in standings.items()}, newest.end, newest.track)
    for at, file in enumerate(files):
        path = file.sources[0].path
        if at in used or not apart[at]:
            run.ops |= file.run.ops
            run.known |= file.run.known
        if not apart[at]:
            run.workloads |= file.run.workloads
        if at in used:
            column.sources.append(SourceFile(path, file.run, used[at]))
        elif apart[at]:
            is_shown = may_differ.issuperset(apart[at])
            failing = 0 if is_shown else sum(bool(cell.new_findings) for cell in file.cells.values())
            column.left_out.append(LeftOut(path, f"it differs in {', '.join(apart[at])}", failing))
        else:
            column.left_out.append(LeftOut(path, SUPERSEDED))
    return column


def _standings(files: dict[int, Column], newest: Column) -> dict[CellKey, Standing]:
    """Every cell of the newest run's seed, and the failing ones of other seeds."""
    by_seed: dict[int, dict[CellKey, Standing]] = defaultdict(dict)
    for at, file in files.items():
        cells = by_seed[file.run.seed]
        for key, cell in file.cells.items():
            result = FiledResult(at, file.run, cell)
            cells[key] = cells[key].then(result) if key in cells else Standing.of(result)
    own = by_seed.pop(newest.run.seed)
    standings = {key: own[key] for key in newest.cells} | own
    for cells in by_seed.values():
        for key, standing in cells.items():
            if standing.cell.verdict in FAILING:
                standings[key] = standings.get(key, Standing(standing.result)).beside(standing)
    return standings
