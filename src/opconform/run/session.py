"""A run's specs, backends and plan. It knows nothing of pytest, so that other commands can drive it too."""

import importlib
import traceback
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from opconform import registry
from opconform.cases.case import Case
from opconform.cases.declared import check_declared
from opconform.errors import UserError
from opconform.judge.answer import Open
from opconform.judge.problem import Problem
from opconform.run.backend import Backend, NotInstalled
from opconform.run.cell import Cell
from opconform.run.options import Options
from opconform.run.plan import Planned, plan
from opconform.selection import select_ops
from opconform.spec.catalog import Catalog
from opconform.worker.protocol import Description

Descriptions = dict[tuple[str, str], Description]


class Session:
    def __init__(self, options: Options, descriptions: Descriptions | None = None) -> None:
        """With the `descriptions` of another session, this one starts no worker before it needs one."""
        self.options = options
        self.catalog = Catalog(options.specs)
        ops = select_ops(options.ops, self.catalog.families)
        wanted: Mapping[tuple[str, str], Description | None] = descriptions or {
            (framework, device): None
            for framework in options.frameworks or registry.registered()
            for device in options.devices
        }
        self._backends = {key: Backend(*key, options, description) for key, description in wanted.items()}
        try:
            self.specs = [self.catalog[op] for op in ops]  # while the workers load
            for spec in () if descriptions else self.specs:  # the other session has checked them
                with np.errstate(all="ignore"):
                    check_declared(spec)
            self.backends = self._started()
            self.plan = list(plan(options, self.specs, self.backends))
            if not self.plan:
                hint = "; the devices check needs a --device other than cpu" if "devices" in options.checks else ""
                raise UserError(f"nothing is selected: no cell has these ops, checks and dtypes at this level{hint}")
        except BaseException:
            self.close()
            raise

    @property
    def descriptions(self) -> Descriptions:
        return {(backend.framework, backend.device): backend.description for backend in self.backends}

    def cell(self, planned: Planned) -> Cell:
        return Cell(planned, self.options, partial(self._cpu_of, planned.backend))

    def close(self) -> None:
        for backend in self._backends.values():
            backend.stop()

    def _started(self) -> list[Backend]:
        started = []
        for backend in self._backends.values():
            try:
                backend.knowledge  # noqa: B018  (needs the worker's description, and finds bad known files early)
                started.append(backend)
            except NotInstalled:
                if self.options.frameworks:
                    raise
        if not started:
            raise UserError("no framework is installed; `opconform doctor` says how to install one")
        columns = [(backend.name, backend.device) for backend in started]
        if twice := [name for name, device in columns if columns.count((name, device)) > 1]:
            raise UserError(f"two adapters are both named '{twice[0]}'")
        return started

    def _cpu_of(self, backend: Backend) -> Backend:
        key = (backend.framework, "cpu")
        if key not in self._backends:
            self._backends[key] = Backend(*key, self.options)
        return self._backends[key]


def carry_out(cell: Cell, check: Callable[[Cell], None] | None = None) -> None:
    """Runs a cell's check, by default the one in the stock suites."""
    planned = cell.planned
    if planned.lacking or planned.backend.gave_up:
        return
    name = f"test_{planned.check}"
    check = check or getattr(importlib.import_module(f"opconform.suites.{name}"), name)
    try:
        with np.errstate(all="ignore"):  # overflow and NaN are what the cases are made of
            check(cell)
    except (UserError, OSError):
        raise
    except Exception as error:  # a generator or a reference; the other cells can still run
        frames = [f"in {f.name}, {f.filename}:{f.lineno}" for f in traceback.extract_tb(error.__traceback__)[-4:]]
        message = "\n".join([f"making the cases failed: {type(error).__name__}: {error}", *frames])
        cell.ledger.record(Case("cases", planned.dtype, {}, Open("")), [Problem("error", message)], "pass")
