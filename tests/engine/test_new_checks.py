"""A check is one new file in `suites`, with no edit elsewhere."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHECKS = ROOT / "tests" / "fixtures" / "checks"
BACKENDS = """\
import itertools
import toy

calls = itertools.count()
Unsteady = toy.with_add(lambda x, y: x + y + next(calls) % 2)


class UnsteadyDevice(toy.Right):
    def __init__(self, device):
        super().__init__("cpu")
        self.ops = toy.Right.ops if device == "cpu" else Unsteady.ops

    def devices(self):
        return ["cpu", "npu"]
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A copy of opconform, laid out as in a wheel, with a file added for each check."""
    folder = tmp_path_factory.mktemp("site")
    package = shutil.copytree(ROOT / "src" / "opconform", folder / "opconform")
    for part in ("adapters", "reference", "specs", "suites"):
        shutil.copytree(ROOT / part, package / part)
    for name in ("twice", "chains"):
        shutil.copy(CHECKS / f"{name}.py", package / "suites" / f"test_{name}.py")
    (folder / "unsteady.py").write_text(BACKENDS)
    return folder


@pytest.fixture
def extended(opconform, installed):
    return partial(opconform, PYTHONPATH=os.pathsep.join([str(installed), str(ROOT / "tests" / "backends")]))


def test_a_check_of_two_calls_joins_the_others(extended):
    ran = extended("run", "--framework=toy:Right", "--op=add", "--dtype=float32", "--level=smoke")
    assert ran.status == 0
    assert [(cell.check, cell.verdict) for cell in ran.cells if cell.check == "twice"] == [("twice", "pass")]


def test_its_findings_rerun_take_blame_and_can_be_known(extended, tmp_path):
    flags = ["--framework=unsteady:UnsteadyDevice", "--device=npu"]
    run = partial(extended, "run", *flags, "--op=add", "--check=twice", "--dtype=float32", "--level=smoke")
    ran = run()
    (finding,) = ran.findings
    assert (ran.status, finding.blame) == (1, "device")
    again = extended("repro", finding.case, *flags)
    assert (again.status, "the second call gave other bits" in again.output) == (1, True)
    entry = "{ops: add, checks: twice, symptom: value, message: other bits, kind: bug, reason: r, source: s}"
    (tmp_path / "known.yaml").write_text(f"entries: {{unsteady: {entry}}}")
    assert run("--known=known.yaml").status == 0


def test_a_subject_that_is_no_op_is_selected_sharded_and_rerun(extended):
    shards = [extended("run", "--framework=toy:WrongTail", "--op=chains", f"--shard={n}/2") for n in (1, 2)]
    assert sorted(ran.status for ran in shards) == [0, 1]
    (finding,) = shards[0].findings
    assert finding.case == "add-then-reshape/chains/float32/eager/special-values"
    assert extended("repro", finding.case, "--framework=toy:WrongTail").status == 1
    assert extended("repro", finding.case, "--framework=toy:Right").status == 0


def test_a_checks_file_imports_without_pytest():
    script = "import sys; from opconform.run.check import checks; checks(); sys.exit('pytest' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_manual_shows_the_check_that_is_tested():
    assert (CHECKS / "twice.py").read_text() in (ROOT / "docs" / "architecture.md").read_text()
