"""Ways to use a stock adapter that load its framework once for a whole file of tests."""

import os
import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache, partial

import pytest

from opconform.repro.emit import emit
from opconform.run import options
from opconform.run.backend import Backend
from opconform.run.cell_run import CellRun
from opconform.run.plan import plan, select
from opconform.spec.catalog import Catalog

WITHOUT_OPCONFORM = "import runpy, sys; sys.modules['opconform'] = None; runpy.run_path('bug.py')"


@pytest.fixture(scope="module")
def stock_runs(tmp_path_factory):
    """Of the flags that bear on a backend, only --no-waivers counts. Each call gets a fresh fork of the worker."""
    found_dir = tmp_path_factory.mktemp("found")

    @cache
    def loaded(framework, waivers):
        return backends.enter_context(closing(Backend(framework, "cpu", options.Options(waivers=waivers))))

    def runs(framework, flags, case=None):
        chosen = replace(options.from_arguments("run", flags.split()), case=case, examples=0, found_dir=found_dir)
        backend = loaded(framework, chosen.waivers)
        backend.restart()
        cells = list(plan(chosen, select(chosen, Catalog()), [backend]))
        assert cells
        return [CellRun(cell, chosen, lambda: backend).run() for cell in cells]

    with ExitStack() as backends:
        yield runs


@pytest.fixture
def stock_results(stock_runs):
    """Like `results`, for a stock framework on the CPU."""
    return lambda framework, flags, case=None: [run.result() for run in stock_runs(framework, flags, case)]


@pytest.fixture
def emit_script(stock_runs, tmp_path):
    """Writes the bug.py of a failing case, as `opconform repro --emit` does, and gives its text."""

    def write(framework, case_id):
        op, check, dtype, mode, name = case_id.split("/")
        (run,) = stock_runs(framework, f"--op={op} --check={check} --dtype={dtype} --mode={mode} --level=nightly", name)
        assert run.result().findings
        (tmp_path / "bug.py").write_text(script := emit(run))
        return script

    return write


@pytest.fixture
def run_script(tmp_path):
    """Runs the test's bug.py, in a process that cannot import opconform."""
    run = partial(subprocess.run, [sys.executable, "-c", WITHOUT_OPCONFORM], capture_output=True, text=True)
    return lambda **variables: run(cwd=tmp_path, env=os.environ | variables, timeout=120)
