"""Reads result files, and merges them into one column per framework and device."""

import codecs
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from opconform.errors import UserError
from opconform.results.records import FORMAT, Cell, CellKey, End, Run, not_run

ColumnKey = tuple[str, str, str]
"""Framework, device and track."""


@dataclass
class Column:
    run: Run  # the newest, with the ops, known entries and plans of all that merged into it
    cells: dict[CellKey, Cell]  # every planned cell
    end: End | None  # the newest run's; None if it was killed or its file is cut short
    track: str = ""  # tells apart two installations of one framework; see `read_tracks`

    @property
    def key(self) -> ColumnKey:
        return self.run.framework, self.run.device, self.track

    @property
    def title(self) -> str:
        return f"{self.run.framework} on {self.run.device}" + (f" ({self.track})" if self.track else "")


class _Versioned(msgspec.Struct):
    format: int


class _Dated(msgspec.Struct):
    started: str


class _CutShortError(UserError):
    """The file ends before it says which run it is."""


_RECORD = msgspec.json.Decoder(Cell | End)
_OPENING = b'{"type":"run"'
# What msgspec raises for a line that is not a record.
_MALFORMED = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def read_columns(paths: Iterable[Path]) -> list[Column]:
    """The newest results for each framework and device, completed by earlier runs that are comparable."""
    return _merge(file for path in paths for file in _some(path, read_files(path)))


def read_tracks(paths: Iterable[Path], *, missing_ok: bool = False) -> list[Column]:
    """As `read_columns`, and each subfolder, such as `pinned` or `latest`, adds columns of its own."""
    files = []
    for path in paths:
        found = read_files(path)
        for folder in subfolders(path):
            found += [replace(file, track=folder.name) for file in read_files(folder)]
        files += found if missing_ok else _some(path, found)
    return _merge(files)


def subfolders(path: Path) -> list[Path]:
    return sorted(folder for folder in path.glob("[!.]*") if folder.is_dir())


def result_files(path: Path) -> list[Path]:
    return sorted(path.glob("[!.]*.jsonl")) if path.is_dir() else [path]


def moment(text: str) -> datetime | None:
    """The time, in UTC, that an ISO 8601 string names."""
    try:
        time = datetime.fromisoformat(text)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


def started(path: Path) -> datetime | None:
    """When a file's run began, at the cost of one line. `read_file` is left to say what is wrong with a bad file."""
    with path.open("rb") as file, suppress(*_MALFORMED):
        return moment(msgspec.json.decode(file.readline().removeprefix(codecs.BOM_UTF8), type=_Dated).started)
    return None


def read_file(path: Path) -> Column:
    header, *lines = path.read_bytes().removeprefix(codecs.BOM_UTF8).strip().split(b"\n")
    run = _read_header(path, header, is_last=not lines)
    cells: dict[CellKey, Cell] = {}
    end = None
    for number, line in enumerate(lines, start=2):
        try:
            record = _RECORD.decode(line)
        except _MALFORMED as error:
            cut_short = number == len(lines) + 1 and not isinstance(error, msgspec.ValidationError)
            if cut_short or not line.strip():
                continue
            raise UserError(f"{path}:{number}: not a result record: {error}") from None
        if isinstance(record, Cell):
            cells[record.key] = record
        else:
            end = record
    cells |= {key: not_run(run, key) for key in run.planned if key not in cells}
    return Column(run, cells, end)


def _read_header(path: Path, line: bytes, *, is_last: bool) -> Run:
    try:
        try:
            fields = msgspec.json.decode(line)
        except _MALFORMED:
            if not (is_last and _OPENING.startswith(line[:20].replace(b" ", b"")[: len(_OPENING)])):
                raise
            fields = _salvage(path, line)
        version = msgspec.convert(fields, _Versioned).format
        if version > FORMAT:
            raise UserError(
                f"{path}: result format {version} is newer than this opconform reads ({FORMAT}); upgrade opconform"
            )
        return msgspec.convert(fields, Run)
    except (*_MALFORMED, ValueError, TypeError) as error:
        raise UserError(f"{path}:1: not an opconform result file: {error}") from None


def _salvage(path: Path, line: bytes) -> dict[str, Any]:
    """The opening line is long, so a file may end inside it: keep the run's name and what there is of its plan."""
    from pydantic_core import from_json

    fields: dict[str, Any] = from_json(line, allow_partial=True) if line else {}
    if "planned" not in fields:
        raise _CutShortError(f"{path}: cut short before it says which run it is")
    return fields | {"planned": [key for key in fields["planned"] if len(key) == 4], "ops": {}, "known": {}}


def read_files(path: Path) -> list[Column]:
    if not path.is_dir():
        return [read_file(path)]
    files = []
    for file in result_files(path):
        # A run that was killed, or met a full disk, at its very start must not hide the others.
        with suppress(_CutShortError):
            files.append(read_file(file))
    return files


def _some(path: Path, files: list[Column]) -> list[Column]:
    if not files:
        raise UserError(f"{path}: no result files (*.jsonl) in this folder")
    return files


def _merge(files: Iterable[Column]) -> list[Column]:
    columns: dict[ColumnKey, Column] = {}
    undated = datetime.min.replace(tzinfo=UTC)
    for file in sorted(files, key=lambda file: moment(file.run.started) or undated, reverse=True):
        column = columns.setdefault(file.key, file)
        if column is not file and conditions(column.run) == conditions(file.run):
            _absorb(column, file)
    return [columns[key] for key in sorted(columns)]


def conditions(run: Run) -> object:
    return run.spec_hash, run.seed, run.version, run.versions, run.profile, run.waivers


def _absorb(column: Column, earlier: Column) -> None:
    for key, cell in earlier.cells.items():
        newer = column.cells.get(key)
        # Of two cells that did not run, keep one that says why.
        if newer is None or (newer.verdict == "not-run" and (cell.verdict != "not-run" or not newer.note)):
            column.cells[key] = cell
    column.run.planned = list(column.cells)
    column.run.ops = earlier.run.ops | column.run.ops
    column.run.known = earlier.run.known | column.run.known
