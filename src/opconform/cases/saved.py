"""Cases that the search found. Its draws are not stable across versions, so each is saved whole."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case, Scope
from opconform.dtypes import DType
from opconform.errors import UserError
from opconform.judge.answer import Rejection, solve

FORMAT = 1


def save(folder: Path, scope: Scope, check: str, case: Case) -> Case:
    """Returns the case under the name by which later runs will know it."""
    record = {
        "format": FORMAT,
        "args": {name: _encode(value) for name, value in case.args.items()},
        "form": case.form,
        "layouts": case.layouts,
        "wrong_dtype": isinstance(case.answer, Rejection) and case.answer.of_dtype,
    }
    text = json.dumps(record)
    # A broken case keeps the name of what it breaks, by which known entries match.
    name = case.name.replace("search", f"found-{hashlib.sha256(text.encode()).hexdigest()[:8]}")
    path = _folder(folder, scope, check) / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return replace(case, name=name)


def saved_cases(folder: Path, scope: Scope, check: str) -> Iterator[Case]:
    for path in sorted(_folder(folder, scope, check).glob("*.json")):
        try:
            record = json.loads(path.read_bytes())
            args = {name: _decode(value) for name, value in record["args"].items()}
        except (ValueError, KeyError) as error:
            raise UserError(f"{path}: not a saved case: {error}") from None
        answer = solve(scope.spec, args, scope.dtype, maybe_invalid=check == "errors")
        if isinstance(answer, Rejection):
            answer = replace(answer, of_dtype=record["wrong_dtype"])
        yield Case(path.stem, scope.dtype, args, answer, form=record["form"], layouts=record["layouts"])


def _folder(folder: Path, scope: Scope, check: str) -> Path:
    return folder / scope.spec.op / check / scope.dtype


def _encode(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return {
            "dtype": value.dtype.name,
            "shape": value.shape,
            "values": _encode(dtypes.widen(value).ravel().tolist()),
        }
    if isinstance(value, DType):
        return {"dtype": str(value)}
    if isinstance(value, complex):
        return {"complex": [value.real, value.imag]}
    if isinstance(value, tuple):
        return {"tuple": [_encode(item) for item in value]}
    return [_encode(item) for item in value] if isinstance(value, list) else value


def _decode(value: Any) -> Any:
    match value:
        case {"dtype": dtype, "shape": shape, "values": values}:
            return np.array(_decode(values), dtype).reshape(shape)
        case {"dtype": dtype}:
            return DType(dtype)
        case {"complex": [real, imag]}:
            return complex(real, imag)
        case {"tuple": items}:
            return tuple(_decode(items))
    return [_decode(item) for item in value] if isinstance(value, list) else value
