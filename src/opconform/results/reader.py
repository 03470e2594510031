"""Reads result files, and merges them into one column per framework and device."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from opconform.errors import UserError
from opconform.results.records import FORMAT, Cell, CellKey, End, Run, not_run


@dataclass
class Column:
    run: Run  # the newest, with the ops, known entries and plans of all that merged into it
    cells: dict[CellKey, Cell]  # every planned cell
    end: End | None  # the newest run's; None if it was killed or its file is cut short

    @property
    def title(self) -> str:
        return f"{self.run.framework} on {self.run.device}"


class _Versioned(msgspec.Struct):
    format: int


_RECORD = msgspec.json.Decoder(Cell | End)


def read_columns(paths: Iterable[Path]) -> list[Column]:
    """The newest results for each framework and device, completed by earlier runs that are comparable."""
    files = [read_file(file) for path in paths for file in result_files(path)]
    columns: dict[tuple[str, str], Column] = {}
    for file in sorted(files, key=lambda file: file.run.started, reverse=True):
        column = columns.setdefault((file.run.framework, file.run.device), file)
        if column is not file and _conditions(column.run) == _conditions(file.run):
            _absorb(column, file)
    return [columns[key] for key in sorted(columns)]


def result_files(path: Path) -> list[Path]:
    # An empty file is a run that was killed, or met a full disk, before its first line.
    files = sorted(file for file in path.glob("*.jsonl") if file.stat().st_size) if path.is_dir() else [path]
    if not files:
        raise UserError(f"{path}: no result files (*.jsonl) in this folder")
    return files


def read_file(path: Path) -> Column:
    header, *lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").rstrip().split(b"\n")
    run = _read_header(path, header)
    cells: dict[CellKey, Cell] = {}
    end = None
    for number, line in enumerate(lines, start=2):
        try:
            record = _RECORD.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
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


def _read_header(path: Path, line: bytes) -> Run:
    try:
        version = msgspec.json.decode(line, type=_Versioned).format
        if version > FORMAT:
            raise UserError(f"{path}: result format {version} is newer than this opconform reads ({FORMAT}); upgrade it")
        return msgspec.json.decode(line, type=Run)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{path}:1: not an opconform result file: {error}") from None


def _conditions(run: Run) -> object:
    return run.spec_hash, run.seed, run.version, run.versions, run.profile, run.waivers


def _absorb(column: Column, earlier: Column) -> None:
    for key, cell in earlier.cells.items():
        if key not in column.cells or column.cells[key].verdict == "not-run":
            column.cells[key] = cell
    column.run.planned = list(column.cells)
    column.run.ops = earlier.run.ops | column.run.ops
    column.run.known = earlier.run.known | column.run.known
