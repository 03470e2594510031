import itertools
import shutil

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from opconform.cli import main
from opconform.results.records import CellResult, End, Finding, Known, Op, Run
from opconform.results.writer import ResultWriter

KNOWN = {
    "tail": Known("bug", "The last element is dropped.", "seen with the emitted script"),
    "flush": Known("convention", "Subnormals are flushed to zero.", "the manual"),
}


class Results:
    """Writes result files with the engine's own writer."""

    def __init__(self, root):
        self.root = root
        self._serial = itertools.count()

    @staticmethod
    def finding(case="length-17", symptom="value", **fields):
        fields = {"summary": "1 of 17 elements wrong", "rerun": f"opconform repro {case}"} | fields
        return Finding(case=case, symptom=symptom, **fields)

    @staticmethod
    def cell(op="add", verdict="pass", *findings, **fields):
        fields = {"check": "values", "dtype": "float32", "mode": "eager", "cases": 10} | fields
        return CellResult(framework="", device="", op=op, verdict=verdict, findings=list(findings), **fields)

    def write(self, folder, cells, *, day=1, pending=(), end=None, **fields):
        """Return the file. `pending` cells are planned and never run."""
        serial = next(self._serial)
        planned = [cell.key for cell in (*cells, *pending)]
        defaults = {
            "run_id": f"r{serial}",
            "started": f"2024-03-{day:02}T02:00:00.{serial:03}+00:00",
            "framework": "torch",
            "device": "cpu",
            "version": "2.0",
            "seed": 0,
            "level": "standard",
            "spec_hash": "abc",
            "planned": planned,
            "ops": {op: Op("basic", f"What {op} does.", api=f"lib.{op}") for op, *_ in planned},
            "known": KNOWN,
        }
        run = Run(**defaults | fields)
        before = set((self.root / folder).glob("*.jsonl"))
        writer = ResultWriter(self.root / folder, run)
        for cell in cells:
            cell.framework, cell.device = run.framework, run.device
            writer.add(cell)
        writer.close(end or End(finished=run.started, status="complete"))
        (file,) = set((self.root / folder).glob("*.jsonl")) - before
        return file


@pytest.fixture
def results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Results(tmp_path)


@pytest.fixture(scope="module")
def shared_results(tmp_path_factory):
    """For pages that several tests read."""
    return Results(tmp_path_factory.mktemp("results"))


@pytest.fixture(scope="session")
def opconform():
    def invoke(*args, status=0):
        result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return invoke


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A page that must throw no error, and fetch nothing but files."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    faults = []
    page.on("pageerror", faults.append)
    page.set_default_timeout(60_000)
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
    yield page
    page.close()
    assert not faults
