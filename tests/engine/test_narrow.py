"""Narrow dtypes in private specs, in casts and in the judge."""

from pathlib import Path

import numpy as np
import pytest

from opconform import dtypes
from opconform.cases.case import Scope
from opconform.cases.casts import cast_cases
from opconform.dtypes import DType
from opconform.edges import all_values
from opconform.judge.answer import solve
from opconform.judge.explain import explain
from opconform.judge.outputs import judge_outputs
from opconform.spec.catalog import Catalog

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
SPECS = f"--specs={Path(__file__).parents[1] / 'fixtures' / 'narrow'}"
ASTYPE = Catalog()["astype"]
FLOATS = [name for name in dtypes.NARROW if dtypes.is_inexact(name)]
NAN, INF = np.nan, np.inf


def test_right_kernels_of_private_specs_pass_every_check(results):
    cells = results("narrowing:Right", f"{SPECS} --op=narrow_*,to_float8")
    assert [(cell.op, cell.dtype, each.summary) for cell in cells for each in cell.findings] == []
    passed = [(cell.op, cell.dtype) for cell in cells if cell.check == "values" and cell.verdict == "pass"]
    assert len(passed) == 9 + 3 + 4 + 2


@pytest.mark.parametrize(
    ("backend", "op", "dtype"),
    [
        ("AddFlushes", "narrow_add", "float8_e4m3fn"),
        ("AddSaturates", "narrow_add", "float8_e4m3fn"),
        ("AddSaturatesIntegers", "narrow_add", "int4"),
        ("TanhTruncates", "narrow_tanh", "float8_e5m2fnuz"),
        ("TanhTruncates", "narrow_tanh", "float4_e2m1fn"),
        ("SumsInOwnDtype", "narrow_sum", "float8_e5m2"),
        ("DoesNotSaturate", "to_float8", "bfloat16"),
        ("RoundsTwice", "to_float8", "float32"),
    ],
)
def test_wrong_kernels_of_private_specs_fail(results, backend, op, dtype):
    (cell,) = results(f"narrowing:{backend}", f"{SPECS} --op={op} --dtype={dtype} --check=values")
    assert cell.findings
    assert {finding.symptom for finding in cell.findings} <= {"value", "precision"}


def test_an_adapter_that_has_not_opted_in_shows_them_as_unsupported(results):
    cells = results("narrowing:NotOptedIn", "--op=reshape --level=smoke --check=values")
    verdicts = {cell.dtype: (cell.verdict, cell.note) for cell in cells}
    assert verdicts == dict.fromkeys(dtypes.ALL, ("pass", "")) | {
        name: ("unsupported", f"no {name}") for name in dtypes.NARROW
    }


def test_they_fail_a_run_with_no_waivers_only_if_they_are_asked_for(results):
    flags = "--op=reshape --level=smoke --check=values --no-waivers"
    assert {cell.dtype for cell in results("narrowing:NotOptedIn", flags)} == set(dtypes.ALL)
    assert [cell.verdict for cell in results("narrowing:NotOptedIn", f"{flags} --dtype=int4")] == ["unsupported"]


def test_a_narrow_result_that_such_an_adapter_cannot_read_is_unsupported(results):
    (cell,) = results("narrowing:KnowsNoneOfThem", f"{SPECS} --op=to_float8 --level=smoke --check=values")
    assert (cell.verdict, cell.note) == ("unsupported", "no float8_e4m3fn")


def inputs_of_casts(cell, source, target):
    cases = cast_cases(Scope(ASTYPE, cell), {source, target}.__contains__)
    chosen = [case.args["x"].ravel() for case in cases if (case.dtype, case.args["dtype"]) == (source, target)]
    return set(map(repr, dtypes.widen(np.concatenate(chosen)).tolist()))


@pytest.mark.parametrize("source", dtypes.NARROW)
def test_a_cast_from_one_gets_every_bit_pattern(source):
    every = np.arange(2 ** dtypes.row(source).bits, dtype=np.uint8).view(source)
    assert inputs_of_casts(source, source, "bfloat16") == set(map(repr, every.tolist()))


@pytest.mark.parametrize("source", ["float32", "float64"])
@pytest.mark.parametrize("target", FLOATS)
def test_a_cast_to_one_gets_every_tie_and_its_neighbours_in_both_cells(source, target):
    held = np.unique(dtypes.widen(all_values(target)))
    held = held[np.isfinite(held)]
    ties = ((held[:-1] + held[1:]) / 2).astype(source)
    wanted = np.concatenate([ties, np.nextafter(ties, -INF), np.nextafter(ties, INF)])
    assert wanted.dtype == source
    for cell in (source, target):
        assert set(map(repr, wanted.tolist())) <= inputs_of_casts(cell, source, target)


def problems(target, x, got):
    result = solve(ASTYPE, {"x": np.array(x, np.float32), "dtype": DType(target)}, "float32")
    return judge_outputs(result, [np.array(got, float).astype(target)]).problems, result


@pytest.mark.parametrize(
    ("target", "x", "right", "wrong"),
    [
        ("float8_e4m3fn", [464, 465, 1e9], [[448, NAN, NAN], [448, 448, 448]], [[448, NAN, 448], [NAN, NAN, NAN]]),
        ("float8_e5m2", [-1e9, INF], [[-INF, INF], [-57344, INF], [-57344, 57344]], [[57344, INF], [-INF, NAN]]),
        ("float8_e4m3fnuz", [-0.0, 2**-10], [[0, 2**-10]], [[NAN, 2**-10], [0, 0]]),
        ("float8_e4m3fn", [1e-40, 2**-9], [[0, 2**-9]], [[0, 0]]),
        ("float4_e2m1fn", [NAN, 5, -INF], [[0, 4, -6], [6, 4, -6]], [[0, 6, -6], [0, 4, 6]]),
        ("float8_e8m0fnu", [3, 0, -4], [[4, NAN, NAN], [4, 2**-127, 4]], [[2, NAN, NAN], [4, 1, NAN]]),
        ("int4", [-7.9, 9], [[-7, 7], [-7, -7]], [[-8, 7]]),
    ],
)
def test_what_a_cast_may_give(target, x, right, wrong):
    assert [got for got in right if problems(target, x, got)[0]] == []
    assert [got for got in wrong if not problems(target, x, got)[0]] == []


@pytest.mark.parametrize(
    ("x", "got", "line"),
    [
        ([17], [18], "before rounding, out[0] is 17.0, which is the tie between 16 and 18"),
        ([470, 999], [NAN, 448], "float8_e4m3fn ends at 448; the finite numbers that round to more must all saturate"),
    ],
)
def test_a_failure_says_where_the_exact_value_lies(x, got, line):
    (problem,), result = problems("float8_e4m3fn", x, got)
    assert line in "\n".join(explain(problem, result.args, "float32")[1])
