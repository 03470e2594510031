import os
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import forked
import pytest
from hypothesis import HealthCheck, settings

from opconform.pace import set_pace
from opconform.results.reader import read_columns
from opconform.run import options
from opconform.run.session import Session

BACKENDS = {"PYTHONPATH": str(Path(__file__).parent / "backends")}
READ_AT_START = ("PYTHON", "NPY_", "OMP_")  # variables that a fork would get too late

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_collection_finish():
    set_pace()  # by now the tests have loaded SciPy's BLAS


@dataclass
class Ran:
    status: int
    output: str
    folder: Path

    @property
    def column(self):
        (column,) = read_columns([self.folder])
        return column

    @property
    def cells(self):
        return list(self.column.cells.values())

    @property
    def findings(self):
        return [finding for cell in self.cells for finding in cell.findings]


class Command:
    """The real command, in an empty folder, with tests/backends importable."""

    def __init__(self, folder):
        self.folder = folder
        self.report_dir = folder / "reports" / "latest"

    def start(self, *arguments, **environment):
        """In a new interpreter."""
        return subprocess.Popen(
            [sys.executable, "-m", "opconform", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | BACKENDS | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def __call__(self, *arguments, **environment):
        if any(name.startswith(READ_AT_START) for name in environment):
            process = self.start(*arguments, **environment)
            output, _ = process.communicate(timeout=forked.SECONDS)
            return Ran(process.returncode, output, self.report_dir)
        done = forked.opconform(*arguments, cwd=self.folder, **BACKENDS | environment)
        return Ran(done.returncode, done.stdout + done.stderr, self.report_dir)

    @staticmethod
    def outcomes(folder):
        (column,) = read_columns([folder])
        return {key: (cell.verdict, cell.counts, cell.findings) for key, cell in column.cells.items()}


@pytest.fixture
def opconform(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def results(tmp_path, monkeypatch):
    """The cells of a run, from a real worker but without pytest's start-up. A bare name is of `evidence.py`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", BACKENDS["PYTHONPATH"])

    def run(backend, flags, case=None):
        words = [f"--framework={backend if ':' in backend else f'evidence:{backend}'}", "--examples=0", *flags.split()]
        session = Session(replace(options.from_arguments("run", words), case=case))
        run.description = session.backends[0].description
        try:
            return [session.cell_run(cell).run().result() for cell in session.plan]
        finally:
            session.close()

    return run
