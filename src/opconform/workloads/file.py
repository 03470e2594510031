"""A workload file: JSON Lines with a header, a line for each distinct call, and an end. It is only ever parsed."""

import codecs
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from opconform.arguments import argument_of
from opconform.dtypes import ROWS
from opconform.errors import UserError, unknown
from opconform.paths import expanded

FORMAT = 1
STOCK = Path(__file__).with_name("stock")
SUFFIX = ".workload"
MOST_BYTES = 2**28
MOST_DEPTH = 4  # of lists in an argument

_OTHER_DTYPES = re.compile(r"(b?float|b?complex|q?u?int|bits)\d\w*")  # torch has some that no spec has
_Length = Annotated[int, Meta(ge=0, lt=2**62)]
_Lengths = Annotated[tuple[_Length, ...], Meta(max_length=32)]
_Name = Annotated[str, Meta(pattern=r"^\w+(\.\w+)*\Z", max_length=200)]


class TracedTensor(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    dtype: _Name
    shape: _Lengths
    strides: _Lengths | None = None  # in elements; none for a contiguous tensor
    offset: _Length = 0
    layout: _Name = "strided"  # or `sparse_coo` and the like

    def __post_init__(self) -> None:
        if self.dtype not in ROWS and not _OTHER_DTYPES.fullmatch(self.dtype):
            raise ValueError(unknown("dtype", self.dtype, ROWS))
        if self.strides is not None and len(self.strides) != len(self.shape):
            raise ValueError("a tensor needs one stride for each axis")
        if math.prod(filter(None, self.shape)) >= 2**62:
            raise ValueError("no tensor has so many elements")


class Header(Struct, tag="workload", kw_only=True):
    format: Annotated[int, Meta(ge=1)]
    about: str = ""
    versions: dict[str, str] = {}


class TracedCall(Struct, tag="call", kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    op: _Name
    phase: Literal["forward", "backward", "optimizer"]
    count: Annotated[int, Meta(ge=1, lt=2**62)]
    args: dict[str, Any]
    results: list[TracedTensor] = []
    id: int | None = None  # of a call whose gradient was taken
    gradients: list[str] = []  # the tensors with respect to which it was
    cotangent: TracedTensor | None = None  # that its first result then got
    of: int | None = None  # the id of the call whose backward pass made this one


class End(Struct, tag="end", kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    status: Literal["complete", "incomplete"]
    note: str = ""  # how the script ended


@dataclass(frozen=True)
class Trace:
    header: Header
    calls: list[TracedCall]
    end: End

    def lines(self) -> Iterator[str]:
        for record in (self.header, *self.calls, self.end):
            yield json.dumps(msgspec.to_builtins(record), allow_nan=False) + "\n"


class _Versioned(Struct):
    type: Literal["workload"]
    format: int


_RECORD = msgspec.json.Decoder(TracedCall | End)
_MALFORMED = (msgspec.DecodeError, ValueError, RecursionError)


def stock_names() -> list[str]:
    return sorted(path.stem for path in STOCK.glob(f"*{SUFFIX}"))


def files_named(name: str) -> list[Path]:
    """The file, if there is one; or else the stock workloads that a name or a glob stands for."""
    if (path := expanded(name)).is_file():
        return [path]
    if stock := [each for each in stock_names() if fnmatchcase(each, name.lower())]:
        return [STOCK / f"{each}{SUFFIX}" for each in stock]
    if path.exists() or path.suffix or path.parent.parts:
        raise UserError(f"{name}: no such workload file")
    raise UserError(f"--workload names no file, and an {unknown('stock workload', name, stock_names())}")


def read(path: Path) -> Trace:
    if path.stat().st_size > MOST_BYTES:
        raise UserError(f"{path}: larger than the limit of {MOST_BYTES:,} bytes")
    numbered = enumerate(path.read_bytes().removeprefix(codecs.BOM_UTF8).split(b"\n"), start=1)
    (number, first), *lines = [each for each in numbered if each[1].strip()] or [(1, b"")]
    header, calls, end = _header(f"{path}:{number}", first), dict[int, TracedCall](), None
    for number, line in lines:
        try:
            if end:
                raise ValueError("a line follows the end")
            if isinstance(record := _RECORD.decode(line), End):
                end = record
            else:
                calls[number] = _checked(record)
        except _MALFORMED as error:
            raise UserError(f"{path}:{number}: damaged workload: {error}") from None
    if end is None:
        raise UserError(f"{path}:{number}: damaged workload: it is cut short here, before its end line")
    _check_ids(path, calls)
    return Trace(header, list(calls.values()), end)


def _header(where: str, line: bytes) -> Header:
    try:
        if (version := msgspec.json.decode(line, type=_Versioned).format) > FORMAT:
            raise UserError(
                f"{where}: workload format {version} is newer than this opconform reads ({FORMAT}); upgrade opconform"
            )
        return msgspec.json.decode(line, type=Header)
    except _MALFORMED as error:
        raise UserError(f"{where}: not a workload file: {error if line else 'it is empty'}") from None


def _checked(call: TracedCall) -> TracedCall:
    """With the tensors and the numbers that JSON lacks in their own types."""
    for name, value in call.args.items():
        try:
            call.args[name] = _value(value, MOST_DEPTH)
        except (*_MALFORMED, TypeError) as error:
            raise ValueError(f"the argument {name}: {error}") from None
    for name in call.gradients:
        if argument_of(name) not in call.args:
            raise ValueError(f"it has a gradient of {name}, which is not among its arguments")
    return call


def _value(written: Any, depth: int) -> Any:
    if isinstance(written, list):
        if not depth:
            raise ValueError("its lists are nested too deep")
        return tuple(_value(item, depth - 1) for item in written)
    if not isinstance(written, dict):
        return written
    if written.keys() == {"float"}:
        return float(written["float"])
    if written.keys() == {"complex"}:
        return complex(written["complex"])
    return msgspec.convert(written, TracedTensor)


def _check_ids(path: Path, calls: dict[int, TracedCall]) -> None:
    lines = {call.id: number for number, call in reversed(calls.items()) if call.id is not None}
    for number, call in calls.items():
        if call.id is not None and lines[call.id] != number:
            raise UserError(f"{path}:{number}: damaged workload: line {lines[call.id]} has the id {call.id} too")
        if call.of is not None and call.of not in lines:
            raise UserError(f"{path}:{number}: damaged workload: no call has the id {call.of}")
