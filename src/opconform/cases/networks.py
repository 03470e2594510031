"""The calls of published networks, which `reference/networks` keeps in tables."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from opconform import yamlfile
from opconform.arguments import Args
from opconform.cases.case import seeded
from opconform.spec.catalog import Spec
from opconform.spec.files import stock_folder
from opconform.spec.literals import Names, plain


class NetworkCall(yamlfile.Model):
    """Its other keys are the parameters of the function that builds the op's arguments."""

    model_config = ConfigDict(extra="allow")

    only: Names = ()
    """Those of the table's ops that it is for; by default all."""
    gradients: bool = False
    """Whether the gradients check gets it too."""
    layout: str = ""
    """The one in which the layouts check gets it, if any."""


class _Table(yamlfile.Model):
    ops: dict[str, str]
    """Each with the function in `reference/networks` that builds its arguments."""
    calls: dict[str, NetworkCall]


class _File(yamlfile.Model):
    tables: list[_Table]


def calls_of(spec: Spec) -> dict[str, NetworkCall]:
    table = _table_of(spec.op) if spec.is_stock else None
    return {name: call for name, call in table.calls.items() if spec.op in (call.only or table.ops)} if table else {}


def arguments_of(spec: Spec, name: str, dtype: str) -> Args:
    """With tensors that are still to be filled. What the table leaves out has the spec's default."""
    table = _table_of(spec.op)
    assert table
    build = spec.function(table.ops[spec.op], "opconform.reference.networks", ())
    given: dict[str, Any] = {key: plain(value) for key, value in (table.calls[name].model_extra or {}).items()}
    built = build(seeded(spec.op, name), **given)
    assert set(built) <= set(spec.model.args), f"{name} gives {spec.op} an argument that it does not take"
    return {
        key: built[key] if key in built else kind.parse(kind.default, dtype) for key, kind in spec.model.args.items()
    }


@cache
def _table_of(op: str) -> _Table | None:
    """Parsing is slow, so a file that never names the op is passed over."""
    naming = (path for path in files() if re.search(rf"\b{op}:", path.read_text(encoding="utf-8")))
    return next((table for path in naming for table in tables_in(path) if op in table.ops), None)


def files() -> list[Path]:
    return sorted((stock_folder("reference") / "networks").glob("*.yaml"))


@cache
def tables_in(path: Path) -> list[_Table]:
    return yamlfile.validate(_File, yamlfile.read(path), path).tables
