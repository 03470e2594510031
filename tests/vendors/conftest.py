"""A vendor's own folder, outside the checkout, and the ways in which a vendor drives opconform from it."""

import os
from pathlib import Path

import forked
import pytest
from click.testing import CliRunner

from opconform.cli import main
from opconform.run import options
from opconform.run.session import Session

HERE = Path(__file__).parent
MODULES = os.pathsep.join([str(HERE / "backends"), str(HERE.parents[1] / "examples" / "devices")])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", MODULES)
    return tmp_path


@pytest.fixture(scope="session")
def shell():
    """A real `opconform` process, as `opconform run` needs."""

    def run(*words, cwd=None, path=MODULES):
        return forked.opconform(*words, cwd=cwd, PYTHONPATH=path)

    return run


@pytest.fixture
def cli():
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def cells():
    """The results of a run by op, check and dtype, from real workers but without pytest's start-up."""

    def run(flags):
        session = Session(options.from_arguments("run", ["--examples=0", *flags.split()]))
        results = {}
        try:
            for cell in session.plan:
                results[cell.key[:3]] = session.cell_run(cell).run().result()
        finally:
            session.close()
        return results

    return run
