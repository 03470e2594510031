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
