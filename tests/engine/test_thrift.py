"""A backend that compiles each shape gets fewer of them at the standard level, and fewer checks in a glance."""

from contextlib import closing

import pytest

from opconform.run.options import Options
from opconform.run.session import Session

ADD = "--op=add --check=values"


def cases(results, backend, flags):
    (cell,) = results(backend, f"{ADD} {flags}")
    return cell.cases


@pytest.mark.parametrize("dtype", ["float32", "float16", "int64"])
def test_a_thrifty_run_has_a_part_of_the_cases(results, dtype):
    fewer, every = (cases(results, backend, f"--dtype={dtype}") for backend in ("Compiles", "Adds"))
    assert 0 < fewer < every


@pytest.mark.parametrize("flags", ["--dtype=int32", "--dtype=int64 --level=nightly --mode=eager"])
def test_a_sibling_dtype_and_the_nightly_level_keep_every_case(results, flags):
    assert cases(results, "Compiles", flags) == cases(results, "Adds", flags)


def test_a_spared_case_runs_when_it_is_named(results):
    (cell,) = results("Compiles", f"{ADD} --dtype=int64", case="zero-size-0")
    assert (cell.verdict, cell.cases) == ("pass", 1)


@pytest.mark.parametrize(("backend", "is_said"), [("Compiles", True), ("Adds", False)])
def test_the_run_says_that_it_was_thrifty(opconform, backend, is_said):
    ran = opconform("run", f"--framework=evidence:{backend}", *ADD.split(), "--dtype=int64")
    assert ("thrifty: the backend compiles each shape" in ran.output) == is_said
    assert ran.column.run.selection.thrifty == is_said


@pytest.mark.parametrize(
    ("backend", "checks"), [("Compiles", ["values", "errors"]), ("Adds", ["values", "errors", "gradients"])]
)
def test_a_glance_runs_the_checks_that_it_names(opconform, backend, checks):
    ran = opconform("run", f"--framework=evidence:{backend}", "--level=smoke")
    assert {cell.check for cell in ran.cells} == set(checks)
    assert f"every check but {', '.join(checks)};" in ran.output
    assert "standard level" not in ran.output


def test_a_glance_at_jax_has_the_gradients_that_known_bugs_keep_and_no_others():
    with closing(Session(Options(frameworks=("jax",), level="smoke"))) as session:
        kept = {key for key in session.backends[0].knowledge.kept if key[1] == "gradients" and key[3] == "eager"}
        gradients = [cell for cell in session.plan if cell.check.name == "gradients"]
    assert gradients
    assert {cell.key for cell in gradients} == kept
    assert all(cell.only_replays for cell in gradients)


def test_a_smoke_run_that_names_its_ops_keeps_the_gradients(results):
    assert "gradients" in {cell.check for cell in results("Compiles", "--op=add --level=smoke")}
