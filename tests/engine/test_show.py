"""`opconform show` says what a run would do, with no framework."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from opconform.cases.shape_classes import SHAPE_CLASSES
from opconform.cli import main

SPEC = """\
op: halve
summary: "[bold]Half[/bold] of x :smile: \\e[31m\\e]0;title\\a"
reference: halving.halve
args: {x: {kind: tensor, rank: 1, most: 9}}
dtypes: {supported: float32}
accuracy: exact
cases: {"[red]one\\e[2J": {args: {x: [2]}, expect: {values: [1]}}}
"""


def show(*words, status=0):
    """On one line, so that no test depends on where lines break."""
    shown = CliRunner().invoke(main, ["show", *map(str, words)], catch_exceptions=False, color=True)
    assert shown.exit_code == status, shown.output
    return " ".join(shown.output.split())


@pytest.fixture
def private(tmp_path):
    def write(reference="x / 2"):
        (tmp_path / "halve.yaml").write_text(SPEC)
        (tmp_path / "halving.py").write_text(f"def halve(x):\n    return {reference}\n")
        return f"--specs={tmp_path}"

    return write


def test_it_gives_the_meaning_and_the_arguments_in_binding_order():
    shown = show("unflatten", "--level=smoke", "--check=values")
    assert "Split one axis of x into several." in shown
    assert re.search(r"binding takes them x tensor.* axis axis; .*of: x.* sizes factors; .*along: axis", shown)
    assert "bit for bit" in shown
    assert "may be off by" not in shown


def test_it_works_out_the_bound_of_an_output_and_of_a_gradient():
    shown = show("exp", "--check=values,gradients", "--dtype=float64")
    assert re.search(r"In exp/values/float64/eager/\S+, out\[.*the reference's own error: 3 \(ulps\)", shown)
    assert re.search(r"In exp/gradients/float64/eager/\S+, grad x\[.*another formula:", shown)


def test_it_names_the_classes_of_the_cases_and_their_faults():
    shown = show("flip", "--check=errors,layouts")
    errors, layouts, faults = re.split("layouts: |Shape classes, with", shown)
    assert re.search(r"shape classes .*zero-size\(\d+\).* variants .*too-large\(\d+\)", errors)
    assert re.search(r"data classes .*special\(\d+\).* variants .*transposed\(\d+\)", layouts)
    assert SHAPE_CLASSES["zero-size"] in faults
    assert SHAPE_CLASSES["block-length"] not in faults


@pytest.mark.parametrize("flags", ["--dtype=float16", "--dtype=float32 --level=smoke"])
def test_its_counts_are_those_of_a_run(results, flags):
    (cell,) = results("toy:Right", f"--op=exp --check=values {flags}")
    assert f"{cell.dtype}, {cell.mode}: {cell.cases} case" in show("exp", "--check=values", *flags.split())


def test_a_mode_that_compiles_has_few_shapes():
    shown = show("exp", "--check=values", "--mode=graph")
    assert "float32, graph" in shown
    assert "long-axis" in shown
    assert "block-length" not in shown


def test_it_says_in_which_dtypes_a_check_has_cells():
    shown = show("exp", "--check=gradients", "--dtype=int8")
    assert "in other dtypes, which --dtype shows: float16, bfloat16, float32, float64" in shown
    assert "int8, eager" not in shown
    assert "no cell" in show("exp", "--check=devices")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("sofmax", "did you mean 'softmax'?"),
        ("reduction", "opconform list --op=reduction"),
        ("exp --level=nigthly", "did you mean 'nightly'?"),
        ("exp --dtype=float61", "did you mean 'float"),
    ],
)
def test_a_wrong_name_gets_advice(words, advice):
    assert advice in show(*words.split(), status=4)


def test_the_text_of_a_private_spec_stays_text(private):
    shown = show("halve", private())
    assert r"[bold]Half[/bold] of x :smile: \x1b[31m\x1b]0;title\x07" in shown
    assert r"[red]one\x1b[2J(1)" in shown
    assert "\x1b" not in shown


def test_a_reference_that_fails_in_the_sweep_is_named(private):
    shown = show("halve", private("x / 2 if x.size else {}['empty']"), status=4)
    assert "halve/values/float32/eager" in shown
    assert "KeyError" in shown


def test_it_loads_no_framework(opconform, tmp_path):
    for framework in ("torch", "paddle", "jax", "tensorflow"):
        (tmp_path / f"{framework}.py").write_text("raise SystemExit('a framework was imported')")
    ran = opconform("show", "exp", "--level=smoke", PYTHONPATH=str(tmp_path))
    assert ran.status == 0, ran.output
    assert "float32, eager" in ran.output


def test_the_manual_shows_what_it_prints():
    manual = (Path(__file__).parents[2] / "docs" / "running.md").read_text()
    words, lines = re.search(r"^\$ opconform show (.*?)\n(.*?)```", manual, re.DOTALL | re.MULTILINE).groups()
    shown = show(*words.split())
    assert [part for part in lines.split("...") if " ".join(part.split()) not in shown] == []
