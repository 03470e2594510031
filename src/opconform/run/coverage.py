"""How much of two outside lists of operators the specs cover."""

from functools import partial
from importlib.resources import files
from itertools import islice
from typing import Any

import numpy as np

from opconform.cases.derivatives import gradient_cases
from opconform.cases.sources import sample_cases
from opconform.cases.variants import binding_forms
from opconform.errors import UserError
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.check import checks
from opconform.run.options import Options
from opconform.spec.catalog import Catalog, Spec
from opconform.worker.protocol import Died
from opconform.worker.request import Request
from opconform.worker.tasks import call_aten

ARRAY_API_VERSION = "2025.12"
OpsByOutsideName = dict[str, list[str]]
"""For each outside name, the ops that cover it."""
COMPUTING_NOTHING = (
    "empty_strided", "resize_", "sym_is_contiguous", "sym_numel", "sym_size", "sym_storage_offset", "sym_stride"
)  # fmt: skip
"""The Core ATen ops that only allocate memory, or ask how a tensor lies in it."""


def array_api(ops: list[str]) -> OpsByOutsideName:
    """Specs take the standard's names. Its functions on dtypes, shapes and DLPack are no operators, and left out."""
    names = (files("opconform") / "array_api.txt").read_text().split()
    plain = {name: "unique" if name.startswith("unique_") else name.rpartition(".")[2] for name in names}
    return {name: [op] if op in ops else [] for name, op in plain.items()}


def core_aten(catalog: Catalog, ops: list[str]) -> OpsByOutsideName:
    """Measured: the core ops that torch dispatches while it runs a sample of each op's cases, forms and gradients."""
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
    values, forms, gradients = (checks()[name] for name in ("values", "forms", "gradients"))
    cell = Cell(backend, spec, values, spec.model.dtypes.primary, "eager")
    sample = [*sample_cases(cell.scope)]
    declared = (case for case in sample if case.label.source == "declared")
    in_forms = [each for case in declared for each in binding_forms(case, tuple(cell.binding.forms))]
    backward = (
        [*islice(gradient_cases(cell.scope).where(lambda label: label.source == "swept"), 1)]
        if spec.model.gradient
        else []
    )
    calls = (values, sample), (forms, in_forms), (gradients, backward)
    return [request for check, cases in calls for case in cases for request in check.requests(cell, case)]


def _ask(backend: Backend, function: str, *arguments: object) -> Any:
    if isinstance(reply := backend.ask(partial(call_aten, function, arguments)), Died):
        raise UserError(f"torch's worker {reply.how}: {reply.stderr}")
    return reply
