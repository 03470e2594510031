"""Options, exit statuses and result files, through the real command."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

RIGHT = ("run", "--framework=toy:Right", "--op=add,exp,reshape")
ADD = ("--op=add", "--dtype=float32", "--check=values")
CHECKOUT = Path(__file__).parents[2]


def test_a_right_backend_passes_and_the_file_has_the_promised_fields(opconform):
    ran = opconform("run", "--framework=toy:Right", *ADD, "--junitxml=junit.xml")
    (file,) = ran.folder.glob("*.jsonl")
    header, cell, end = map(json.loads, file.read_text().splitlines())
    assert ran.status == 0
    assert (header["format"], header["seed"], header["planned"]) == (2, 0, [["add", "values", "float32", "eager"]])
    promised = {"type": "cell", "framework": "toy:Right", "device": "cpu", "op": "add", "check": "values"}
    assert cell.items() >= (promised | {"dtype": "float32", "mode": "eager", "verdict": "pass", "findings": []}).items()
    assert cell["cases"] > 100
    assert end["status"] == "complete"
    assert ElementTree.parse(opconform.folder / "junit.xml").find("testsuite").get("tests") == "1"
    assert str(ran.folder / "index.html") in ran.output


def test_pytest_in_the_checkout_is_the_same_run(opconform, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(CHECKOUT / "tests" / "backends"))
    flags = ["--framework=toy:WrongTail", *ADD]
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *flags, f"--report-dir={tmp_path / 'pytest'}"]
    assert subprocess.run(command, cwd=CHECKOUT, capture_output=True).returncode == 1
    assert opconform.outcomes(tmp_path / "pytest") == opconform.outcomes(opconform("run", *flags).folder)


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--op=reshap", "unknown op 'reshap'; did you mean 'reshape'?"),
        ("--framework=troch", "did you mean 'torch'?"),
        ("--dtype=flaot32", "did you mean 'float32'?"),
        ("--check=value", "did you mean 'values'?"),
        ("--level=smok", "did you mean 'smoke'?"),
        ("--framework=nowhere:Adapter", "no module 'nowhere'"),
        ("--device=gpu", "has no device 'cuda'"),
        ("--check=devices", "nothing is selected"),
        ("--shard=3/2", "expected I/N"),
        ("--known=missing.yaml", "missing.yaml"),
        ("--report-dir=a-file/below", "a-file is in the way"),
    ],
)
def test_a_run_that_cannot_be_made_says_why(opconform, flag, message):
    (opconform.folder / "a-file").touch()
    ran = opconform(*RIGHT, "--level=smoke", flag)
    assert ran.status > 1
    assert message in ran.output
    assert "Traceback" not in ran.output


@pytest.mark.parametrize("flags", [["--op=sum"], ["--op=add", "--mode=graph"], ["--op=add", "-k", "nothing"]])
def test_a_run_that_tested_nothing_is_not_green(opconform, flags):
    assert opconform("run", "--framework=toy:Right", "--level=smoke", *flags).status == 5


def test_options_may_be_spelt_as_people_do(opconform):
    ran = opconform("run", "--framework", "toy:Right", "--op= ADD ,", "--dtype=FP32,Float64", "--level=Smoke")
    assert {cell.dtype for cell in ran.cells} == {"float32", "float64"}


def test_a_failure_explains_itself_and_can_be_run_again(opconform):
    ran = opconform("run", "--framework=toy:WrongTail", *ADD)
    finding = ran.findings[0]
    assert ran.status == 1
    assert "FAIL add float32 eager · toy 1.2 on cpu · wrong value" in ran.output
    assert finding.case.startswith("add/values/float32/eager/length-17")
    assert finding.summary.startswith("1 of 17 elements wrong, all at index 16 or later")
    assert finding.details[0].startswith("out[16] = 0.0, expected ")
    again = opconform(*shlex.split(finding.rerun)[1:])
    assert again.status == 1
    assert finding.details[0] in again.output
    assert opconform("repro", finding.case, "--framework=toy:Right").status == 0


@pytest.mark.parametrize(
    ("backend", "check", "symptom"),
    [("Overwrites", "values", "input-changed"), ("AcceptsAnything", "errors", "missing-error")],
)
def test_faults_beyond_values(results, backend, check, symptom):
    (cell,) = results(f"toy:{backend}", f"--op=add --dtype=float32 --check={check}")
    assert {finding.symptom for finding in cell.findings} == {symptom}


def test_the_search_shrinks_and_saves_what_the_sweep_misses(opconform):
    flags = ("run", "--framework=toy:WrongOnRareShapes", *ADD)
    assert opconform(*flags, "--examples=0").status == 0
    (found,) = opconform(*flags, "--examples=1000").findings
    assert "/found-" in found.case
    assert "x=float32[1, 4]" in found.details[-1]
    (replayed,) = opconform(*flags, "--examples=0").findings
    assert (replayed.case, replayed.details) == (found.case, found.details)


def test_a_partial_run_keeps_earlier_results(opconform):
    whole = opconform.outcomes(opconform(*RIGHT, "--level=smoke").folder)
    assert opconform.outcomes(opconform("run", "--framework=toy:Right", "--op=exp", "--level=smoke").folder) == whole


def test_last_failed_reruns_the_failing_cells_alone(opconform):
    flags = ("run", "--framework=toy:DropsNan", "--op=add", "--level=smoke", "--check=values")
    first = opconform.outcomes(opconform(*flags).folder)
    ran = opconform(*flags, "--lf")
    assert ran.status == 1
    assert "passed" not in ran.output
    assert opconform.outcomes(ran.folder) == first


@pytest.mark.parametrize("backend", ["LacksFunction", "LacksKeyword"])
def test_an_api_that_this_version_lacks_is_unsupported(results, backend):
    cells = results(f"toy:{backend}", "--op=add --dtype=float32 --level=smoke")
    assert {cell.verdict for cell in cells} == {"unsupported"}
    assert "in_a_later_release" in cells[0].note


def test_the_file_names_the_vector_units_in_use(opconform):
    *_, widest = np.show_config("dicts")["SIMD Extensions"].get("found") or pytest.skip("the processor has none")

    def units(**environment):
        ran = opconform("run", "--framework=toy:Right", *ADD, "--level=smoke", **environment)
        return ran.column.run.hardware["vector units"].split()

    assert widest in units()
    assert widest not in units(NPY_DISABLE_CPU_FEATURES=widest)
