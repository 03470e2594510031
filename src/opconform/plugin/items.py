"""Makes each planned cell one pytest item, and its verdict the item's outcome."""

import inspect
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import pytest

from opconform.errors import UserError
from opconform.plugin.handover import pack
from opconform.results import records
from opconform.run.cell import Cell
from opconform.run.failure import describe_failure
from opconform.run.options import CHECKS
from opconform.run.plan import Planned
from opconform.run.recorder import is_failure
from opconform.run.session import Session, carry_out


def cell_id(node_id: str) -> str:
    return node_id.partition("[")[2][:-1].encode().decode("unicode_escape")


class CellItem(pytest.Item):
    """Half the size of a parametrised function, of which there would be one for each cell."""

    def __init__(self, *, run: Session, position: int, check: Callable[[Cell], None], **node: Any) -> None:
        super().__init__(**node)
        self._run, self.position, self._check = run, position, check
        self.result: records.Cell | str | None = None  # or the error that ends the run

    @property
    def planned(self) -> Planned:
        return self._run.plan[self.position]

    def runtest(self) -> None:
        cell = self._run.cell(self.planned)
        try:
            carry_out(cell, self._check)
            self.result = cell.result()
        except (UserError, OSError) as error:
            self.result = str(error)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class Items:
    def __init__(self, session: Session, skipped: set[str]) -> None:
        self._session, self._skipped = session, skipped

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str, obj: Any) -> list[CellItem] | None:
        if name not in {f"test_{check}" for check in CHECKS} or "cell" not in inspect.signature(obj).parameters:
            return None
        names = (
            (position, f"{name}[{cell.id.encode('unicode_escape').decode()}]")
            for position, cell in enumerate(self._session.plan)
            if f"test_{cell.check}" == name and cell.id not in self._skipped
        )
        # Only from a whole id does pytest read the brackets as --lf will.
        make = partial(CellItem.from_parent, collector, run=self._session, check=obj)
        return [make(name=own, nodeid=f"{collector.nodeid}::{own}", position=position) for position, own in names]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items.sort(key=lambda item: item.position if isinstance(item, CellItem) else -1)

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
        vars(report)["opconform_cell"] = msgspec.json.encode(cell).decode()
        options = self._session.options
        if options.as_given and cell.new_findings:  # what the search saved here must reach the controller's disk
            vars(report)["opconform_found"] = pack(options.saved_cases, below=options.saved_cases / cell.op)
        if is_failure(cell, options.waivers):
            report.outcome, report.longrepr = "failed", describe_failure(cell, item.planned.backend.description.version)
        elif cell.verdict in records.FAILING:
            report.outcome, report.longrepr = "skipped", (str(item.path), 0, "known")
            report.wasxfail = "known: " + ", ".join(str(finding.known) for finding in cell.findings)
        elif cell.verdict in ("unsupported", "not-run"):
            report.outcome, report.longrepr = "skipped", (str(item.path), 0, f"{cell.verdict}: {cell.note}")
        return report
