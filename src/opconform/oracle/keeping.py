"""Keeps a call as a declared case, in a file that `--specs` adds to its op."""

import hashlib
import io
import math
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from opconform import dtypes, yamlfile
from opconform.arguments import as_sent, map_tensors
from opconform.atomic import write_atomically
from opconform.cases.case import Case
from opconform.errors import UserError
from opconform.judge.answer import Answer, Open, Rejection
from opconform.repro.literals import shortest
from opconform.spec.catalog import Spec
from opconform.spec.files import spec_files

LISTED = 64  # elements; a larger tensor goes into a file of its own


def check_place(path: Path, spec: Spec, case: Case) -> None:
    """Refuses what `keep` could not do, so that a command can say so before it runs anything."""
    if not spec_files(path):
        raise UserError(f"--save={path}: name a .yaml file whose name does not start with _ or ., and is not `known`")
    if path.exists():
        found = yamlfile.read(path) if path.is_file() else {"op": None}
        if found and (found.get("op") != spec.op or not isinstance(found.get("cases", {}), dict)):
            raise UserError(f"{path} is no file of cases of {spec.op}; give another --save")
    listed = spec.model.dtypes
    if case.dtype not in (*listed.supported, *listed.invalid, *listed.unspecified):
        raise UserError(f"no run has a cell of {spec.op} in {case.dtype}, so the call cannot be saved")


def keep(path: Path, spec: Spec, case: Case) -> str:
    """Returns the case's name, which follows from the call. What the file had stays, with its comments."""
    args = as_sent(case.args, spec.keywords)
    content = repr((case.dtype, map_tensors(args, lambda x: (x.dtype, x.shape, hashlib.sha256(x.tobytes()).digest()))))
    name = f"call-{hashlib.sha256(content.encode()).hexdigest()[:8]}"
    written = CommentedMap({key: _written(it, path.with_name(f"{name}-{key}")) for key, it in args.items()})
    written.fa.set_flow_style()
    yaml = YAML()
    yaml.width = 120
    yaml.preserve_quotes = True
    document = (path.exists() and yaml.load(path.read_bytes())) or {"op": spec.op}
    document.setdefault("cases", {}).setdefault(name, {"dtypes": case.dtype, "args": written, **_outcome(case.answer)})
    yaml.dump(document, text := io.StringIO())
    write_atomically(path, text.getvalue())
    return name


def _outcome(answer: Answer) -> dict[str, str]:
    if isinstance(answer, Rejection):
        named = (word for word in ("axis", "shape", "index") if word in answer.why)
        return {"raises": "dtype" if answer.of_dtype else next(named, "value")}
    return {"unspecified": answer.why} if isinstance(answer, Open) else {}


def _written(value: Any, stem: Path) -> Any:
    if isinstance(value, list | tuple):
        return [_written(item, stem.with_name(f"{stem.name}-{at}")) for at, item in enumerate(value)]
    if not isinstance(value, np.ndarray):
        return _plain(value)
    dtype = dtypes.name_of(value.dtype)
    if value.size <= LISTED:
        return {"dtype": dtype, "shape": list(value.shape), "values": [_plain(shortest(it)) for it in value.flat]}
    np.save(content := io.BytesIO(), value if dtypes.row(dtype).is_in_numpy else value.astype(np.float32))
    write_atomically(file := stem.with_suffix(".npy"), content.getvalue())
    return {"dtype": dtype, "file": file.name}


def _plain(value: Any) -> Any:
    if isinstance(value, float) and math.isnan(value):
        return "-nan" if math.copysign(1, value) < 0 else "nan"
    return str(value).strip("()") if isinstance(value, str | complex) else value
