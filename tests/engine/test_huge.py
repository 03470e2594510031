"""The huge level, with indices of 16 bits in place of 32, so that its cases fit in any memory."""

import resource
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from opconform.cases.case import Scope
from opconform.cases.huge import huge_cases
from opconform.cases.huge.long_axis import CALLS, built
from opconform.commands import known, repro
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.recipes import PERIOD
from opconform.run.cell import Cell
from opconform.run.check import checks
from opconform.spec.catalog import Catalog
from opconform.worker.protocol import Returned

ADD = "--level=huge --op=add --dtype=uint8"


@pytest.fixture(autouse=True)
def scaled_down(monkeypatch):
    monkeypatch.setitem(checks(), "huge", replace(checks()["huge"], bits=16))


def test_a_wrapped_index_finds_another_value():
    assert all(2**bits % PERIOD for bits in range(1, 65))


@pytest.mark.parametrize("op", [*CALLS, "add", "where", "isnan", "exp", "layer_norm", "max_pool2d", "sort"])
def test_each_sample_is_what_the_reference_gives_for_the_whole_call(op):
    spec, tried = Catalog()[op], 0
    for dtype in {"bool", "uint8", "bfloat16", *["int64"] * (op == "arange")} & {*spec.model.dtypes.supported}:
        for case in huge_cases(Scope(spec, dtype), 14):
            with np.errstate(all="ignore"):
                whole = [target.rounded for target in solve(spec, built(case.huge_args), dtype).targets]
                assert [output.shape for output in whole] == [sample.shape for sample in case.samples], case.name
                samples = [np.asarray(x.ravel()[sample.places]) for x, sample in zip(whole, case.samples, strict=True)]
                assert not judge_outputs(case.answer, samples).problems, (dtype, case.name)
            assert 2 * case.size > case.limit
            tried += 1
    assert tried


def test_samples_lie_at_the_ends_and_on_both_sides_of_each_limit():
    case = next(case for case in huge_cases(Scope(Catalog()["add"], "uint8"), 32) if case.name == "vector-past-2^32")
    (sample,) = case.samples
    assert {0, 2**31 - 1, 2**31, 2**32 - 1, 2**32, sample.size - 1} <= set(sample.places.tolist())
    assert 3 * 2**32 < case.need < 4 * 2**32


def test_an_index_that_has_wrapped_in_int32_is_wrong():
    spec, check = Catalog()["argmax"], checks()["huge"]
    case = next(case for case in huge_cases(Scope(spec, "uint8"), 32) if case.name == "late-past-2^31")
    cell = Cell(type("Backend", (), {"allowances": ()}), spec, check, "uint8", "eager")
    right = np.array(2**31 + 1)
    assert not check.judge(cell, case, [Returned([right])]).problems
    assert check.judge(cell, case, [Returned([right.astype(np.int32)])]).problems


@pytest.mark.parametrize("backend", ["Bare", "Equipped", "WrongSlice", "WrongConcat", "CrashingConcat"])
def test_a_right_op_passes_whatever_the_bindings_that_build_and_read_do(results, backend):
    (cell,) = results(f"wrapping:{backend}", ADD)
    assert (cell.check, cell.verdict, cell.counts) == ("huge", "pass", {"pass": 4})


@pytest.mark.parametrize(("backend", "op"), [("WrongSlice", "slice"), ("WrongConcat", "concat")])
def test_those_bindings_fail_in_their_own_cells(results, backend, op):
    (cell,) = results(f"wrapping:{backend}", f"--level=huge --op={op} --dtype=uint8")
    assert {finding.symptom for finding in cell.findings} == {"value"}


def test_a_finding_names_the_index_and_the_call(results):
    (cell,) = results("wrapping:WrongAdd", f"{ADD} --check=values", case="vector-past-2^15")
    (finding,) = cell.findings
    assert "sampled elements wrong, all at flat index 32,768 (2^15) or later" in finding.summary
    assert any(line.startswith("out[32768] = ") for line in finding.details)
    assert finding.details[-1].startswith("called with x=uint8[33033], y=uint8[33033]")


@pytest.mark.parametrize(
    ("backend", "symptom"),
    [
        ("ShortAdd", "shape"),
        ("Overwriting", "input-changed"),
        ("Refusing", "unexpected-error"),
        ("WrappedLength", "unexpected-error"),
    ],
)
def test_other_faults(results, backend, symptom):
    (cell,) = results(f"wrapping:{backend}", ADD)
    assert ({finding.symptom for finding in cell.findings}, cell.counts) == ({symptom}, {"fail": 4})


def test_a_case_that_does_not_fit_is_no_pass(results):
    (cell,) = results("wrapping:SmallDevice", ADD)
    assert (cell.verdict, cell.counts) == ("partial", {"pass": 3, "unsupported": 1})
    assert "the case needs 0.2 MiB of memory" in cell.note


def test_a_call_cannot_take_more_than_it_may(results):
    (cell,) = results("wrapping:Greedy", f"{ADD} --huge-memory=0.5")
    assert (cell.verdict, cell.findings) == ("unsupported", [])
    assert "ran out of memory" in cell.note


def test_only_the_huge_level_has_the_check_and_it_has_no_other(results):
    assert "huge" not in {cell.check for cell in results("wrapping:Bare", "--level=smoke")}
    assert [cell.key for cell in results("wrapping:Bare", "--level=huge --op=add")] == [
        ("add", "huge", dtype, "eager") for dtype in ("int8", "uint8")
    ]


def test_the_command_refuses_where_there_is_too_little_memory(opconform):
    ran = opconform("run", "--framework=wrapping:Bare", *ADD.split(), "--huge-memory=1")
    assert ran.status == 4
    assert "needs at least 4.5 GiB of memory, and only 1.0 GiB are allowed by --huge-memory" in ran.output


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the limit")
def test_a_ulimit_counts(opconform):
    before = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (2**32, before[1]))
    try:
        process = opconform.start("run", "--framework=wrapping:Bare", *ADD.split())
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
    assert "needs at least 4.5 GiB" in process.communicate()[0]
    assert process.returncode == 4


def test_a_drafted_entry_covers_its_cases(results):
    words = ["add/huge/uint8/eager/vector-past-2^15", "--framework=wrapping:WrongAdd", "--reason=It wraps."]
    drafted = CliRunner().invoke(known.command, ["add", *words])
    assert drafted.exit_code == 0, drafted.output
    (cell,) = results("wrapping:WrongAdd", f"{ADD} --known=known.yaml")
    assert cell.findings
    assert not cell.new_findings


@pytest.mark.parametrize("name", ["vector-past-2^15", "columns-past-2^16"])
@pytest.mark.usefixtures("results")
def test_repro_writes_a_script_that_fails_alike(tmp_path, name):
    words = [f"flip/huge/uint8/eager/{name}", "--framework=wrapping_torch:Wrapping", "--emit=flip.py"]
    ran = CliRunner().invoke(repro.command, words)
    assert ran.exit_code == 1, ran.output
    assert "Script: flip.py" in ran.output
    script = subprocess.run([sys.executable, "flip.py"], capture_output=True, text=True, check=False)
    assert "AssertionError: got" in script.stderr
    mended = (tmp_path / "flip.py").read_text().replace(" % 2**15", "").replace(" % 2 ** 15", "")
    assert subprocess.run([sys.executable, "-c", mended], check=False).returncode == 0
