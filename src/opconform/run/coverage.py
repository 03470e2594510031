"""How much of two outside lists of operators the specs cover."""

from functools import partial
from importlib.resources import files
from itertools import islice
from typing import Any

import numpy as np

from opconform.cases.derivatives import gradient_cases
from opconform.cases.sources import sample_cases
from opconform.errors import UserError
from opconform.run.aten import in_worker
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.check import checks
from opconform.run.options import Options
from opconform.spec.catalog import Catalog, Spec
from opconform.worker.protocol import Died
from opconform.worker.request import Request

ARRAY_API_VERSION = "2025.12"
OpsByOutsideName = dict[str, list[str]]
"""For each outside name, the ops that cover it."""


def array_api(ops: list[str]) -> OpsByOutsideName:
    """Specs take the standard's names. Its functions on dtypes, shapes and DLPack are no operators, and left out."""
    names = (files("opconform") / "array_api.txt").read_text().split()
    plain = {name: "unique" if name.startswith("unique_") else name.rpartition(".")[2] for name in names}
    return {name: [op] if op in ops else [] for name, op in plain.items()}


def core_aten(catalog: Catalog, ops: list[str]) -> OpsByOutsideName:
    """Measured: the core ops that torch dispatches while it runs a sample of each op's cases, forward and backward."""
    backend = Backend("torch", "cpu", Options())
    try:
        bound = [op for op in ops if op in backend.description.ops]
        coverage: OpsByOutsideName = {name: [] for name in _ask(backend, "core_ops")}
        for op in bound:
            for name in _ask(backend, "dispatched", _requests(backend, catalog[op])) & coverage.keys():
                coverage[name].append(op)
        return coverage
    finally:
        backend.stop()


@np.errstate(all="ignore")
def _requests(backend: Backend, spec: Spec) -> list[Request]:
    values, gradients = checks()["values"], checks()["gradients"]
    cell = Cell(backend, spec, values, spec.model.dtypes.primary, "eager")
    backward = (
        [*islice(gradient_cases(cell.scope).where(lambda label: label.source == "swept"), 1)]
        if spec.model.gradient
        else []
    )
    calls = [*((values, case) for case in sample_cases(cell.scope)), *((gradients, case) for case in backward)]
    return [request for check, case in calls for request in check.requests(cell, case)]


def _ask(backend: Backend, function: str, *arguments: object) -> Any:
    if isinstance(reply := backend.ask(partial(in_worker, function, arguments)), Died):
        raise UserError(f"torch's worker {reply.how}: {reply.stderr}")
    return reply
