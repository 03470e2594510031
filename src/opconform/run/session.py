"""A run's specs, backends and plan. It knows nothing of pytest, so that other commands can drive it too."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from opconform import registry
from opconform.cases.case import Case
from opconform.cases.declared import check_declared
from opconform.errors import UserError
from opconform.pace import set_pace
from opconform.run.backend import Backend, NotInstalled
from opconform.run.budget import most_telling_first
from opconform.run.cell import Cell
from opconform.run.cell_run import CellRun
from opconform.run.defaults import pyproject_places
from opconform.run.omissions import omissions
from opconform.run.options import Options
from opconform.run.plan import plan, select
from opconform.run.programs.groups import ProgramGroup
from opconform.run.programs.run import ProgramRun
from opconform.run.workloads import workloads_for
from opconform.spec.catalog import Catalog, Spec
from opconform.spec.files import files_in
from opconform.worker.protocol import Description
from opconform.worker.tasks import loaded_files

Descriptions = dict[tuple[str, str], Description]


class Session:
    def __init__(self, options: Options, descriptions: Descriptions | None = None) -> None:
        """With the `descriptions` of another session, this one starts no worker before it needs one."""
        self.options = options
        self.catalog = Catalog(options.specs)
        wanted: Mapping[tuple[str, str], Description | None] = descriptions or {
            (framework, device): None
            for framework in options.frameworks or registry.registered()
            for device in options.devices
        }
        self._backends = {key: Backend(*key, options, description) for key, description in wanted.items()}
        try:
            self.workloads = workloads_for(options, self.catalog)  # while the workers load
            self.subjects = select(options, self.catalog, self.workloads)
            self.specs = [subject for subject in self.subjects if isinstance(subject, Spec)]
            for spec in () if descriptions else self.specs:  # the other session has checked them
                with np.errstate(all="ignore"):
                    check_declared(spec)
            self.backends = self._started()
            self.plan = list(plan(options, self.subjects, self.backends))
            self.plan = most_telling_first(self.plan) if options.budget else self.plan
            set_pace()  # again, since the references have brought SciPy's own BLAS
            if not self.plan:
                hint = "; the devices check needs a --device other than cpu" if "devices" in options.checks else ""
                if options.checks and ("huge" in options.checks) != (options.level == "huge"):
                    hint += "; the huge check runs only at --level=huge, which runs no other"
                nothing = f"nothing is selected: no cell has these ops, checks and dtypes at this level{hint}"
                raise UserError("\n".join([nothing, *self.omissions]))
        except BaseException:
            self.close()
            raise

    @property
    def descriptions(self) -> Descriptions:
        return {(backend.framework, backend.device): backend.description for backend in self.backends}

    @property
    def omissions(self) -> list[str]:
        return list(omissions(self.specs, self.plan))

    def cell_run(self, cell: Cell, given: Case | None = None) -> CellRun:
        cpu = partial(self._cpu_of, cell.backend)
        if isinstance(cell.subject, ProgramGroup):
            return ProgramRun(cell, self.options, cpu)
        return CellRun(cell, self.options, cpu, given)

    def inputs(self) -> Iterator[Path]:
        """The files that it reads, which no output may replace."""
        chosen = self.options
        yield from chosen.known
        yield from pyproject_places()
        yield from self.catalog.paths.values()
        read = (".py", ".yaml", ".yml", ".npy")
        yield from (file for place in chosen.specs for file in files_in(place) if file.suffix in read)
        yield from chosen.saved_cases.glob("*/*/*/*.json")
        for backend in self.backends:
            yield from map(Path, backend.description.known_files)
            if isinstance(modules := backend.ask(loaded_files), list):
                yield from map(Path, modules)

    def close(self) -> None:
        for backend in self._backends.values():
            backend.close()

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
        columns = [backend.column for backend in started]
        if twice := [name for name, device in columns if columns.count((name, device)) > 1]:
            raise UserError(f"two adapters are both named '{twice[0]}'")
        return started

    def _cpu_of(self, backend: Backend) -> Backend:
        key = (backend.framework, "cpu")
        if key not in self._backends:
            self._backends[key] = Backend(*key, self.options)
        return self._backends[key]
