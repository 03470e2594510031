"""The judge's bounds, from both sides: what is right passes, and what is just wrong fails."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform import dtypes
from opconform.cases.case import seeded
from opconform.judge.answer import solve
from opconform.judge.bound import Slack
from opconform.judge.explain import explain
from opconform.judge.outputs import judge_outputs
from opconform.judge.slack import loosened
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
QUICK = settings(max_examples=60)
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def answer(op, **args):
    return solve(CATALOG[op], args, next(iter(args.values())).dtype.name)


def symptoms(result, got):
    return [problem.symptom for problem in judge_outputs(result, [np.asarray(got)]).problems]


def stepped(values, ulps):
    bits = f"int{8 * values.itemsize}"
    return (values.view(bits) + np.array(ulps, bits)).view(values.dtype)


def f32(*values):
    return np.array(values, np.float32)


@QUICK
@given(st.sampled_from(dtypes.FLOAT), st.floats(-9, 9), st.sampled_from([-1, 1]))
def test_the_ulp_budget_holds_from_both_sides(dtype, x, direction):
    x = np.array([x]).astype(dtype)
    right = np.exp(x.astype(float)).astype(dtype)
    assert symptoms(answer("exp", x=x), stepped(right, 3 * direction)) == []
    assert symptoms(answer("exp", x=x), stepped(right, 30 * direction)) != []


@QUICK
@given(st.sampled_from(dtypes.FLOAT), st.floats(1e-3, 1e3), st.floats(1e-3, 1e3))
def test_a_correctly_rounded_op_allows_no_neighbour(dtype, x, y):
    x, y = np.array([x]).astype(dtype), np.array([y]).astype(dtype)
    assert symptoms(answer("add", x=x, y=y), x + y) == []
    assert symptoms(answer("add", x=x, y=y), stepped(x + y, 1)) == ["precision"]


@QUICK
@given(st.floats(-3e38, 3e38))
def test_rounding_to_bfloat16_gives_the_nearest(x):
    rounded = dtypes.round_to(np.array([x]), "bfloat16")
    neighbours = [stepped(rounded, step).astype(float)[0] for step in (-1, 1)]
    assert not any(abs(other - x) < abs(rounded.astype(float)[0] - x) for other in neighbours)


def test_rounding_to_bfloat16_is_done_once():
    assert dtypes.round_to(np.array(1 + 2.0**-8 + 2.0**-40), "bfloat16") == 1 + 2.0**-7


@pytest.mark.parametrize(
    ("x", "y", "got", "expected"),
    [
        (-0.0, -0.0, 0.0, ["zero-sign"]),
        (np.nan, 1, -np.nan, []),
        (np.nan, 1, 1, ["value"]),
        (np.inf, 1, np.finfo("float32").max, ["value"]),
        (1e-40, 1e-40, 0.0, []),  # flushed
        (1e-40, 2e-38, 2e-38, []),  # an input flushed
        (2e-38, 2e-38, 0.0, ["value"]),
    ],
)
def test_special_values(x, y, got, expected):
    assert symptoms(answer("add", x=f32(x), y=f32(y)), f32(got)) == expected


def test_a_subnormal_elsewhere_excuses_no_lost_sign():
    assert symptoms(answer("add", x=f32(1e-40, -0.0), y=f32(0, -0.0)), f32(0, 0)) == ["zero-sign"]


def test_what_rounds_up_to_the_smallest_normal_may_be_flushed_first():
    least = np.finfo(np.float32).smallest_normal
    assert symptoms(answer("multiply", x=f32(least), y=f32(1 - 2**-24)), f32(0)) == []
    assert symptoms(answer("multiply", x=f32(least), y=f32(1)), f32(0)) != []


def test_a_flushed_input_may_give_a_result_that_is_flushed_too():
    result = answer("nextafter", x=f32(1e-45), y=f32(-1))
    assert symptoms(result, f32(-0.0)) == []
    assert symptoms(result, f32(1e-37)) != []


def test_an_overflow_stays_open_beside_a_nan_in_another_lane():
    result = answer("sum", x=np.array([[3e38, 3e38, -3e38], [np.nan, 1, 1]], np.float32), axis=1, keepdims=False)
    assert symptoms(result, f32(np.inf, np.nan)) == []
    assert symptoms(result, f32(np.inf, 2)) != []


def test_moving_data_may_not_flush_it():
    assert symptoms(answer("reshape", x=f32(1e-40), shape=(1,)), f32(0)) != []


def test_values_are_judged_in_a_wrong_dtype_too():
    result = answer("sum", x=np.array([200, 100], np.uint8), axis=None, keepdims=False)
    assert symptoms(result, np.uint8(44)) == ["dtype"]
    assert symptoms(result, np.uint8(45)) == ["dtype", "value"]
    assert symptoms(result, np.array([300], np.uint64)) == ["shape"]


@pytest.mark.parametrize("data", [np.full(100_000, 0.1), seeded(1).lognormal(0, 2, 100_000), seeded(2).normal(size=16)])
def test_any_order_of_summation_passes(data):
    x = data.astype(np.float32)
    result = answer("sum", x=x, axis=None, keepdims=False)
    for total in (np.cumsum(x)[-1], np.cumsum(np.sort(x)[::-1])[-1], x.sum()):
        assert symptoms(result, total) == []


def test_on_integers_one_dropped_term_of_100_000_fails():
    x = seeded(3).integers(1, 4, 100_000).astype(np.float32)
    assert symptoms(answer("sum", x=x, axis=None, keepdims=False), x[:-1].sum()) != []


def test_terms_that_may_overflow_leave_the_sum_open():
    top = np.finfo("float32").max
    result = answer("sum", x=f32(top, top, -top, -top), axis=None, keepdims=False)
    assert symptoms(result, np.float32(np.inf)) == symptoms(result, np.float32(0)) == []
    assert symptoms(answer("sum", x=f32(np.inf, 1), axis=None, keepdims=False), np.float32(1)) == ["value"]


def test_the_worst_error_is_recorded():
    judgement = judge_outputs(answer("exp", x=f32(0, 0)), [np.array([1, 1 + 2.0**-22], np.float32)])
    assert (judgement.worst_ulp, judgement.worst_share) == (2, 0.25)


def test_the_error_allowed_at_zero_is_not_told_in_ulps():
    result = answer("sum", x=np.array([0.5, -0.5]), axis=None, keepdims=False)
    (problem,) = judge_outputs(result, [np.array(1.0)]).problems
    assert explain(problem, result.args, "float64")[1][0] == "out = 1.0, expected 0.0 (allowed 8.88e-16 either way)"


def test_a_profile_still_lets_mixed_dtypes_promote():
    x, y = np.ones((2, 3), np.float32), np.ones((3, 2), np.float64)
    strict = replace(answer("matmul", a=x, b=y), may_refuse=True, may_promote=True)
    loose = loosened(strict, Slack(ulp=0, absolute=0, of_terms=2.0**-9))
    assert symptoms(strict, x @ y) == symptoms(loose, x @ y) == []
    assert loose.may_raise
