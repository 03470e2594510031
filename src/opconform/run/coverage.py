"""How much of two outside lists of operators the specs cover."""

import pkgutil
from functools import partial
from importlib.resources import files
from typing import Any

import numpy as np

from opconform.adapter import Adapter
from opconform.cases.case import Scope
from opconform.cases.sources import differentiable_cases, sample_cases
from opconform.errors import UserError
from opconform.run.backend import Backend
from opconform.run.caller import request_for
from opconform.run.options import Options
from opconform.spec.catalog import Catalog
from opconform.worker.protocol import Died, Request

ARRAY_API_VERSION = "2025.12"
Coverage = dict[str, list[str]]
"""For each outside name, the ops that cover it."""


def array_api(ops: list[str]) -> Coverage:
    """Specs take the standard's names. Its functions on dtypes, shapes and DLPack are no operators, and left out."""
    names = (files("opconform") / "array_api.txt").read_text().split()
    plain = {name: "unique" if name.startswith("unique_") else name.rpartition(".")[2] for name in names}
    return {name: [op] if op in ops else [] for name, op in plain.items()}


def core_aten(catalog: Catalog, ops: list[str]) -> Coverage:
    """Measured: the core ops that torch dispatches while it runs a sample of each op's cases, forward and backward."""
    backend = Backend("torch", "cpu", Options())
    try:
        bound = [op for op in ops if op in backend.description.ops]
        coverage: Coverage = {name: [] for name in _ask(backend, "core_ops")}
        for op in bound:
            for name in _ask(backend, "dispatched", _requests(catalog, op)) & coverage.keys():
                coverage[name].append(op)
        return coverage
    finally:
        backend.stop()


@np.errstate(all="ignore")
def _requests(catalog: Catalog, op: str) -> list[Request]:
    scope = Scope(catalog[op], catalog[op].model.dtypes.primary)
    backward = differentiable_cases(scope)[-1:] if scope.spec.model.gradient else []
    forward = [request_for(op, "eager", case) for case in sample_cases(scope)]
    return forward + [request_for(op, "eager", case, gradients=True) for case in backward]


def _ask(backend: Backend, function: str, *arguments: object) -> Any:
    if isinstance(reply := backend.ask(partial(_in_worker, function, arguments)), Died):
        raise UserError(f"torch's worker {reply.how}: {reply.stderr}")
    return reply


def _in_worker(function: str, arguments: tuple[object, ...], adapter: Adapter) -> object:
    return pkgutil.resolve_name(f"opconform.adapters.torch.aten:{function}")(adapter, *arguments)
