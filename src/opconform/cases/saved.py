"""Cases that the search found. Its draws are not stable across versions, so each is saved whole."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.arguments import Args
from opconform.atomic import write_if_absent
from opconform.cases.case import Case, Data, Scope
from opconform.cases.label import Label, Variant
from opconform.dtypes import DType
from opconform.errors import UserError
from opconform.judge.answer import Answer, Rejection, solve

FORMAT = 1
_FOUND = "found-[0-9a-f]{8}"


def save(folder: Path, scope: Scope, check: str, case: Case) -> Case:
    """Returns the case under the name by which later runs will know it."""
    record = {
        "format": FORMAT,
        "args": {name: encode(value) for name, value in case.args.items()},
        "form": case.form,
        "layouts": case.layouts,
        "wrong_dtype": isinstance(case.answer, Rejection) and case.answer.of_dtype,
        "label": asdict(case.label),
    }
    text = json.dumps(record)
    label = _as_saved(case.label, f"found-{hashlib.sha256(text.encode()).hexdigest()[:8]}")
    path = _folder(folder, scope, check) / f"{label.name}.json"
    write_if_absent(path, text)  # one that is there is this very case, or someone has edited it
    return replace(case, label=label)


def saved_cases(folder: Path, scope: Scope, check: str) -> Iterator[Case]:
    for path in sorted(_folder(folder, scope, check).glob("*.json")):
        try:
            record = json.loads(path.read_bytes())
            args = {name: decode(value) for name, value in record["args"].items()}
            args |= {name: default for name, default in scope.spec.keywords.items() if name not in args}
            label = _label(path.stem, record)
            data = Data(args.copy, partial(_answer, scope, check, record["wrong_dtype"]))
            case = Case(label, scope.dtype, data, form=record["form"], layouts=record["layouts"])
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{path}: not a saved case: {error}") from None
        yield case


def _answer(scope: Scope, check: str, wrong_dtype: bool, args: Args) -> Answer:
    answer = solve(scope.spec, args, scope.dtype, maybe_invalid=check == "errors")
    return replace(answer, of_dtype=wrong_dtype) if isinstance(answer, Rejection) else answer


def _as_saved(label: Label, found: str) -> Label:
    return replace(label, source="saved", stem=f"zero-size-{found}" if label.shape_class == "zero-size" else found)


def _label(name: str, record: dict[str, Any]) -> Label:
    """A case goes by the name of its file, so one that was renamed at will has no fields but its source."""
    if found := re.search(_FOUND, name):
        fields = record.get("label") or _fields_from_name(name[: found.start()], name[found.end() :], record)
        variants = tuple(Variant(**variant) for variant in fields["variants"])
        label = _as_saved(Label(**fields | {"variants": variants}), found[0])
        if label.name == name:
            return label
    return Label("saved", name)


def _fields_from_name(before: str, after: str, record: dict[str, Any]) -> dict[str, Any]:
    """The first release saved no fields. They are in the parts of the name around `found-` and the checksum."""
    flaw, _, shape_class = before.rpartition("-on-")
    form, layouts = record["form"] or "", record["layouts"]
    variants = []
    if flaw:
        argument, _, how = flaw.partition("-")
        variants = [Variant("broken", how, argument)]
    elif form:
        argument, _, how = form.rpartition("-as-")
        variants = [Variant("form", how, argument, after.partition("=")[2])]
    elif layouts:
        argument, how = next(iter(layouts.items()))
        variants = [Variant("layout", how, argument if after.endswith(f"-{argument}-{how}") else "")]
    data_class = after.removesuffix(f"-{variants[0].words}" if variants and not flaw else "").removeprefix("-")
    label = Label("searched", "", shape_class.removesuffix("-"), data_class, bool(data_class), 0, tuple(variants))
    return asdict(label)


def _folder(folder: Path, scope: Scope, check: str) -> Path:
    return folder / scope.spec.op / check / scope.dtype


def encode(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return {
            "dtype": value.dtype.name,
            "shape": value.shape,
            "values": encode(dtypes.widen(value).ravel().tolist()),
        }
    if isinstance(value, DType):
        return {"dtype": str(value)}
    if isinstance(value, complex):
        return {"complex": [value.real, value.imag]}
    if isinstance(value, tuple):
        return {"tuple": [encode(item) for item in value]}
    return [encode(item) for item in value] if isinstance(value, list) else value


def decode(value: Any) -> Any:
    match value:
        case {"dtype": dtype, "shape": shape, "values": values}:
            return np.array(decode(values), dtype).reshape(shape)
        case {"dtype": dtype}:
            return DType(dtype)
        case {"complex": [real, imag]}:
            return complex(real, imag)
        case {"tuple": items}:
            return tuple(decode(items))
    return [decode(item) for item in value] if isinstance(value, list) else value
