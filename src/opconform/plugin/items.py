"""Makes each planned cell one pytest item, and its verdict the item's outcome."""

from collections.abc import Generator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from opconform.console import harmless
from opconform.errors import UserError
from opconform.plugin.handover import pack_found
from opconform.results import records
from opconform.results.encoding import encode
from opconform.run.baseline import Baseline
from opconform.run.cell import Cell
from opconform.run.check import defined_in
from opconform.run.failure import describe_failure
from opconform.run.recorder import is_failure
from opconform.run.session import Session


def cell_id(node_id: str) -> str:
    return node_id.partition("[")[2][:-1].encode().decode("unicode_escape")


class CellItem(pytest.Item):
    """Half the size of a parametrised function, of which there would be one for each cell."""

    def __init__(self, *, run: Session, position: int, **node: Any) -> None:
        super().__init__(**node)
        self._run, self.position = run, position
        self.result: records.CellResult | str | None = None  # or the error that ends the run

    @property
    def cell(self) -> Cell:
        return self._run.plan[self.position]

    def runtest(self) -> None:
        try:
            self.result = self._run.cell_run(self.cell).run().result()
        except (UserError, OSError) as error:
            self.result = harmless(str(error))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class Items:
    def __init__(self, session: Session, skipped: set[str], baseline: Baseline | None) -> None:
        self._session, self._skipped, self._baseline = session, skipped, baseline

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: Any) -> list[CellItem] | None:
        if not isinstance(collector, pytest.Module) or not any(obj is kind for kind in defined_in(collector.obj)):
            return None
        name = collector.path.stem
        names = (
            (position, f"{name}[{cell.id.encode('unicode_escape').decode()}]")
            for position, cell in enumerate(self._session.plan)
            if f"test_{cell.check.name}" == name and cell.id not in self._skipped
        )
        # Only from a whole id does pytest read the brackets as --lf will.
        make = partial(CellItem.from_parent, collector, run=self._session)
        return [make(name=own, nodeid=f"{collector.nodeid}::{own}", position=position) for position, own in names]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items.sort(key=lambda item: item.position if isinstance(item, CellItem) else -1)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        """Passes over the cells that the budget has no time for."""
        return True if isinstance(item, CellItem) and self._session.options.is_out_of_time else None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """What is set on a report travels with it from an xdist worker, which so needs no shared disk."""
        report = yield
        if not isinstance(item, CellItem) or (cell := item.result) is None:
            return report
        item.result = None
        if isinstance(cell, str):
            vars(report).update(opconform_error=cell, outcome="failed", longrepr=cell)
            return report
        cell = self._baseline.held_against(cell) if self._baseline else cell
        vars(report)["opconform_cell"] = encode(cell).decode()
        options = self._session.options
        if options.as_given and cell.new_findings:  # what the search saved here must reach the controller's disk
            vars(report)["opconform_found"] = pack_found(options, cell.op)
        if is_failure(cell, options.waivers):
            report.outcome, report.longrepr = "failed", describe_failure(cell, item.cell.backend.description.version)
        elif cell.verdict in records.FAILING:
            report.outcome, report.longrepr = "skipped", (str(item.path), 0, "known")
            names = dict.fromkeys(finding.known or "in the baseline" for finding in cell.findings)
            report.wasxfail = harmless("known: " + ", ".join(names))
        elif cell.verdict not in records.JUDGED:
            report.outcome, report.longrepr = "skipped", (str(item.path), 0, harmless(f"{cell.verdict}: {cell.note}"))
        return report
