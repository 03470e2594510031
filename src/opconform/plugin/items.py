"""Makes each planned cell one pytest item, and its verdict the item's outcome."""

from collections.abc import Generator

import msgspec
import pytest

from opconform.errors import UserError
from opconform.plugin.handover import pack
from opconform.results import records
from opconform.run.failure import describe_failure
from opconform.run.plan import Planned
from opconform.run.recorder import is_failure
from opconform.run.session import Session, carry_out

_RESULT = pytest.StashKey[records.Cell | str]()


def cell_id(node_id: str) -> str:
    return node_id.partition("[")[2][:-1].encode().decode("unicode_escape")


def _planned(item: pytest.Item) -> Planned | None:
    planned = item.callspec.params.get("cell") if hasattr(item, "callspec") else None
    return planned if isinstance(planned, Planned) else None


class Items:
    def __init__(self, session: Session, skipped: set[str]) -> None:
        self._session = session
        self._cells = [cell for cell in session.plan if cell.id not in skipped]

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "cell" in metafunc.fixturenames:
            cells = [cell for cell in self._cells if f"test_{cell.check}" == metafunc.function.__name__]
            metafunc.parametrize("cell", cells, ids=[cell.id for cell in cells])

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """In the plan's order, and without the placeholder that pytest makes for a check with no cells."""
        order: dict[Planned | None, int] = {cell: index for index, cell in enumerate(self._cells)}
        kept = [item for item in items if _planned(item) or "cell" not in getattr(item, "fixturenames", ())]
        items[:] = sorted(kept, key=lambda item: order.get(_planned(item), -1))

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        if not (planned := _planned(pyfuncitem)):
            return None
        cell = self._session.cell(planned)
        try:
            carry_out(cell, pyfuncitem.obj)
            pyfuncitem.stash[_RESULT] = cell.result()
        except (UserError, OSError) as error:
            pyfuncitem.stash[_RESULT] = str(error)
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """What is set on a report travels with it from an xdist worker, which so needs no shared disk."""
        report = yield
        planned, cell = _planned(item), item.stash.get(_RESULT, None)
        if report.when != "call" or planned is None or cell is None:
            return report
        if isinstance(cell, str):
            vars(report).update(opconform_error=cell, outcome="failed", longrepr=cell)
            return report
        vars(report)["opconform_cell"] = msgspec.json.encode(cell).decode()
        options = self._session.options
        if options.as_given and cell.new_findings:  # what the search saved here must reach the controller's disk
            vars(report)["opconform_found"] = pack(options.saved_cases, below=options.saved_cases / cell.op)
        if is_failure(cell, options.waivers):
            report.outcome, report.longrepr = "failed", describe_failure(cell, planned.backend.description.version)
        elif cell.verdict in records.FAILING:
            report.outcome, report.longrepr = "skipped", (str(item.path), 0, "known")
            report.wasxfail = "known: " + ", ".join(str(finding.known) for finding in cell.findings)
        elif cell.verdict in ("unsupported", "not-run"):
            report.outcome, report.longrepr = "skipped", (str(item.path), 0, f"{cell.verdict}: {cell.note}")
        return report
