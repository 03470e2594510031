"""Finds the ATen ops under a cell's cases, by making a few of its calls once more.

The calls that are judged are never watched: torch takes other paths through some ops while it is.
"""

from collections.abc import Callable, Iterable
from functools import partial

from opconform import registry
from opconform.cases.case import Case
from opconform.results.records import AtenOps
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.check import Check
from opconform.run.likeness import traits_of
from opconform.run.quarantine import is_hazardous
from opconform.worker.protocol import AtenCalls, Died
from opconform.worker.tasks import call_aten

SAMPLE = 8  # of a cell's cases that passed, and of those that were refused


def has_aten_ops(backend: Backend) -> bool:
    """Whether it is somebody's device under torch, and not torch's own CPU or a library beside it."""
    has = backend.description
    is_stock = backend.device == "cpu" and registry.target_of(backend.framework).startswith("opconform.adapters.")
    return "torch" in has.frameworks and not is_stock and not has.is_kernel_library


def core_ops(backend: Backend) -> list[str]:
    names = backend.ask(partial(call_aten, "core_ops", ())) if has_aten_ops(backend) else []
    return [] if isinstance(names, Died) else list(names)


def is_watched(cell: Cell) -> bool:
    """A compiler runs kernels of its own, and a huge call takes too long to make twice."""
    return cell.mode == "eager" and cell.is_of_an_op and not cell.check.is_huge and has_aten_ops(cell.backend)


class AtenWatch:
    def __init__(self, cell: Cell, check_of: Callable[[Case], Check]) -> None:
        self._cell, self._check_of = cell, check_of

    def of_cell(self, passed: list[Case], refused: list[Case]) -> AtenOps | None:
        backend = self._cell.backend
        right = {name for calls in self._watch(_sample(passed), backend) for name in calls.returned}
        missing = {calls.raised for calls in self._watch(_sample(refused), backend) if calls.raised}
        return AtenOps(sorted(right), sorted(missing)) if right or missing else None

    def under(self, case: Case, backend: Backend) -> list[str]:
        """Those that may have made it fail."""
        return [name for calls in self._watch([case], backend) for name in calls.suspects]

    def _watch(self, cases: list[Case], backend: Backend) -> list[AtenCalls]:
        if backend.gave_up or not (safe := [case for case in cases if not is_hazardous(case)]):
            return []
        requests = [self._check_of(case).requests(self._cell, case)[0] for case in safe]
        reply = backend.ask(partial(call_aten, "watched", (requests,)))
        return [] if isinstance(reply, Died) else list(reply)


def _sample(cases: Iterable[Case]) -> list[Case]:
    """The smallest of each kind of call. An empty tensor may reach no kernel."""
    kinds: dict[frozenset[str], Case] = {}
    for case in sorted((case for case in cases if not case.is_empty), key=lambda case: (case.size < 2, case.size)):
        kinds.setdefault(frozenset(trait for trait in traits_of(case) if trait.startswith(("args.", "form="))), case)
    return list(kinds.values())[:SAMPLE]
