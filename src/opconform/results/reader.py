"""Reads result files, and merges them into one column per framework and device."""

import codecs
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import msgspec

from opconform.errors import UserError
from opconform.results.column import Column, LeftOut, SourceFile, merge, moment
from opconform.results.records import FORMAT, CellKey, CellResult, End, Run, not_run


class _Versioned(msgspec.Struct):
    format: int


class _Dated(msgspec.Struct):
    started: str


class _NoRunError(UserError):
    """The file is somebody else's, or ends before it says which run it is."""


_RECORD = msgspec.json.Decoder(CellResult | End)
_OPENING = b'{"type":"run"'
_LOST: dict[str, Any] = {"ops": {}, "known": {}, "workloads": {}}  # of an opening line that is cut short
# What msgspec raises for a line that is not a record.
_MALFORMED = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def read_columns(paths: Iterable[Path]) -> list[Column]:
    """The newest results for each framework and device, completed by earlier runs that are comparable."""
    paths = list(paths)
    return _columns([file for path in paths for file in _some(path, read_files(path))], paths)


def read_tracks(paths: Iterable[Path], *, missing_ok: bool = False) -> list[Column]:
    """As `read_columns`, and each subfolder, such as `pinned` or `latest`, adds columns of its own."""
    files, paths = [], list(paths)
    for path in paths:
        found = read_files(path)
        for folder in subfolders(path):
            found += [replace(file, track=folder.name) for file in read_files(folder)]
        files += found if missing_ok else _some(path, found)
    return _columns(files, [*paths, *(folder for path in paths for folder in subfolders(path))])


def subfolders(path: Path) -> list[Path]:
    return sorted(folder for folder in path.glob("[!.]*") if folder.is_dir())


def result_files(path: Path) -> list[Path]:
    return sorted(file for file in path.glob("[!.]*") if file.suffix.lower() == ".jsonl") if path.is_dir() else [path]


def started(path: Path) -> datetime | None:
    """When a file's run began, at the cost of one line. `read_file` is left to say what is wrong with a bad file."""
    with path.open("rb") as file, suppress(*_MALFORMED):
        return moment(msgspec.json.decode(file.readline().removeprefix(codecs.BOM_UTF8), type=_Dated).started)
    return None


def read_file(path: Path) -> Column:
    cells: dict[CellKey, CellResult] = {}
    end = None
    with path.open("rb") as file:
        numbered = ((number, line.removeprefix(codecs.BOM_UTF8).strip()) for number, line in enumerate(file, start=1))
        lines = pairwise(chain((each for each in numbered if each[1]), [(0, b"")]))
        (_, header), (_, second) = next(lines, ((0, b""), (0, b"")))
        run = _read_header(path, header, second)
        for (number, line), (_, following) in lines:
            try:
                record = _RECORD.decode(line)
            except _MALFORMED as error:
                if not following and not isinstance(error, msgspec.ValidationError):  # cut short
                    break
                raise UserError(f"{path}:{number}: not a result record: {error}") from None
            if isinstance(record, CellResult):
                cells[record.key] = record
            else:
                end = record
    cells |= {key: not_run(run.framework, run.device, key) for key in run.planned if key not in cells}
    return _with_blankets(Column(run, cells, end, sources=[SourceFile(path, run, set(cells))]))


def _with_blankets(column: Column) -> Column:
    for name in {name for cell in column.cells.values() for name in cell.blankets} & column.run.known.keys():
        column.run.known[name].blanket = True
    return column


def _read_header(path: Path, line: bytes, second: bytes) -> Run:
    try:
        try:
            fields = msgspec.json.decode(line)
        except _MALFORMED:
            if second or not _OPENING.startswith(line[:20].replace(b" ", b"")[: len(_OPENING)]):
                raise
            fields = _salvage(path, line)
        version = msgspec.convert(fields, _Versioned).format
        if version > FORMAT:
            raise UserError(
                f"{path}: result format {version} is newer than this opconform reads ({FORMAT}); upgrade opconform"
            )
        return msgspec.convert(fields, Run)
    except (*_MALFORMED, ValueError, TypeError) as error:
        # A result file with a damaged opening may hold failures, so it must not be passed over as a stranger's.
        kind = UserError if b'"spec_hash"' in line or _is_record(line) or _is_record(second) else _NoRunError
        raise kind(f"{path}:1: not an opconform result file: {error}") from None


def _is_record(line: bytes) -> bool:
    with suppress(*_MALFORMED):
        return bool(_RECORD.decode(line))
    return False


def _salvage(path: Path, line: bytes) -> dict[str, Any]:
    """The opening line is long, so a file may end inside it: keep the run's name and what there is of its plan."""
    from pydantic_core import from_json

    fields: dict[str, Any] = from_json(line, allow_partial=True) if line else {}
    if "planned" not in fields:
        raise _NoRunError(f"{path}: cut short before it says which run it is")
    return fields | {"planned": [key for key in fields["planned"] if len(key) == 4]} | _LOST


def read_files(path: Path) -> list[Column]:
    if not path.is_dir():
        return [read_file(path)]
    files = []
    for file in result_files(path):
        # A run that was killed, or met a full disk, at its very start must not hide the others, nor a stranger's file.
        with suppress(_NoRunError):
            files.append(read_file(file))
    return files


def _some(path: Path, files: list[Column]) -> list[Column]:
    if not files:
        raise UserError(f"{path}: no result files (*.jsonl) in this folder")
    return files


def _columns(files: list[Column], paths: list[Path]) -> list[Column]:
    read = {file.sources[0].path: file for file in files}  # a file that is named twice is one run
    unread = [file for path in paths for file in result_files(path) if file not in read]
    columns = merge(read.values())
    for column in columns:
        column.left_out += [
            LeftOut(file, "it is no result file, or is cut short before it says which run it is") for file in unread
        ]
    return list(map(_with_blankets, columns))
