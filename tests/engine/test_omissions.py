"""A run says what it was asked for and has no cell for."""

import pytest

SPEC = """\
op: twice
summary: Twice x.
reference: doubling.twice
args:
  x: {{kind: tensor}}
dtypes: {dtypes}
accuracy: exact
cases:
{cases}
"""
PLAIN = "  plain: {args: {x: [1, 2]}}"
BACKEND = """\
import toy
from opconform import native


class Doubling(toy.Right):
    ops = toy.Right.ops | {"twice": native(lambda x: x + x)}
"""
CAST_ONLY = "a narrow dtype can only be the target of a cast"


@pytest.fixture
def run(opconform, tmp_path):
    def run(*flags, dtypes="{supported: float32}", cases=PLAIN):
        (tmp_path / "own").mkdir()
        (tmp_path / "own" / "doubling.py").write_text("def twice(x):\n    return 2 * x\n")
        (tmp_path / "own" / "twice.yaml").write_text(SPEC.format(dtypes=dtypes, cases=cases))
        (tmp_path / "doubler.py").write_text(BACKEND)
        flags = ("--framework=doubler:Doubling", "--specs=own", "--level=smoke", "--check=values", *flags)
        return opconform("run", *flags)

    return run


def test_a_float8_spec_alone_is_refused_by_file_and_line(run):
    ran = run("--op=twice", dtypes="{supported: [float8_e4m3fn, float8_e5m2]}")
    assert ran.status == 4
    assert f"twice.yaml:6: dtypes.supported: nothing runs in float8_e4m3fn or float8_e5m2; {CAST_ONLY}" in ran.output


def test_a_float8_spec_beside_others_is_named(run):
    ran = run("--op=twice,exp", dtypes="{supported: float8_e5m2}")
    assert (ran.status, {cell.op for cell in ran.cells}) == (0, {"exp"})
    assert "twice.yaml:6: dtypes.supported: twice is not tested" in ran.output


def test_the_other_dtypes_of_a_spec_and_of_a_case_still_run(run):
    cases = f"{PLAIN}\n  narrow: {{dtypes: float8_e4m3fn, args: {{x: [1]}}}}"
    ran = run("--op=twice", dtypes="{supported: [float8_e4m3fn, float32], invalid: float8_e5m2}", cases=cases)
    assert (ran.status, [(cell.dtype, cell.verdict) for cell in ran.cells]) == (0, [("float32", "pass")])
    assert "twice.yaml:6: dtypes.supported: nothing runs in float8_e4m3fn;" in ran.output
    assert "twice.yaml:6: dtypes.invalid: nothing runs in float8_e5m2;" in ran.output
    assert "twice.yaml:10: cases.narrow.dtypes: nothing runs in float8_e4m3fn;" in ran.output
    assert "not tested" not in ran.output


@pytest.mark.parametrize(("dtypes", "status"), [("float8_e4m3fn", 4), ("float8_e4m3fn,float32", 0)])
def test_asking_for_float8_is_answered(run, dtypes, status):
    ran = run("--op=twice", f"--dtype={dtypes}")
    assert ran.status == status
    assert f"--dtype: nothing runs in float8_e4m3fn; {CAST_ONLY}" in ran.output


@pytest.mark.parametrize(("flags", "cases"), [((), "  {}"), (("--dtype=int32",), PLAIN)])
def test_any_spec_without_a_cell_is_named(run, flags, cases):
    ran = run("--op=twice,add", *flags, cases=cases)
    assert (ran.status, {cell.op for cell in ran.cells}) == (0, {"add"})
    assert "Left out: no cell for twice:" in ran.output


def test_among_many_ops_without_a_cell_the_users_own_is_named(run):
    (line,) = [line for line in run("--dtype=complex64").output.splitlines() if "no cell for" in line]
    assert "twice and " in line
    assert line.count(",") == 11


def test_a_cast_to_float8_leaves_nothing_out(run):
    ran = run("--op=twice,astype")
    assert {cell.op for cell in ran.cells} == {"twice", "astype"}
    assert "no cell for" not in ran.output
    assert CAST_ONLY not in ran.output
