"""A backend that compiles each shape gets fewer of them, at the standard level alone."""

import pytest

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
