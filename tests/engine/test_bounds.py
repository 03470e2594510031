"""A failure says how its allowed error is made up, and what it prints is the bound that was applied."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest

from opconform import Expected
from opconform.cases.case import seeded
from opconform.judge.answer import solve
from opconform.judge.bound import Slack
from opconform.judge.derivatives.expected import expect_derivatives
from opconform.judge.derivatives.question import Question
from opconform.judge.explain import explain
from opconform.judge.gradients import judge_gradients
from opconform.judge.outputs import judge_outputs
from opconform.judge.target import Target
from opconform.spec.catalog import Catalog
from opconform.spec.model import Accuracy

CATALOG = Catalog()
WHOLE = {"axis": None, "keepdims": False}
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def answer(op, values, dtype, **attributes):
    return solve(CATALOG[op], {"x": np.array(values, dtype), **attributes}, dtype)


def bound_lines(result, judgement):
    (problem,) = judgement.problems
    details = explain(problem, result.args, result.dtype)[1]
    return [line for line in details if line.startswith(("the error allowed", "  "))]


def failing(result, got):
    return bound_lines(result, judge_outputs(result, [np.array(got, result.dtype)]))


def names_of_terms_that_add_up(lines):
    """Works the bound out again from the printed factors alone."""
    heading, *terms = lines
    products = [math.prod(map(float, re.findall(r"(\S+) \(", term))) for term in terms]
    assert sum(products) == pytest.approx(float(re.search(r"is (\S+), from", heading)[1]), rel=0.02, abs=0)
    return [term.partition(":")[0].strip() for term in terms]


def test_a_failure_prints_each_term_with_its_numbers():
    assert failing(answer("sum", [0.5, 1.25, -3.5], "float32", **WHOLE), -1.5) == [
        "the error allowed in out is 1.56e-06, from",
        "  accumulation: 2.5 (roundings) * 5.25 (magnitude) * 1.19e-07 (eps of float32) = 1.56e-06",
    ]


@pytest.mark.parametrize(
    ("result", "got", "names"),
    [
        (answer("exp", [1, 2], "float32"), [2.7, 7], ["the spec's budget"]),
        (answer("exp", [1], "float64"), [2.7], ["the spec's budget", "the reference's own error"]),
        (answer("sum", [0.5, 1.25], "float64", **WHOLE), 2, ["accumulation"]),
        (answer("sum", [0.5, -0.4], "float16", **WHOLE), 2, ["rounding the result", "accumulation"]),
        (answer("sum", [1, 2], "float32", **WHOLE), 4, ["sums of these integers are exact in any order"]),
        (answer("sum", [2048, 1], "float16", **WHOLE), 4, ["rounding the result"]),
        (answer("hardsigmoid", [-2.5], "float32"), [1], ["the usual formula", "the spec's budget"]),
    ],
)
def test_the_printed_terms_add_up_to_the_bound(result, got, names):
    assert names_of_terms_that_add_up(failing(result, got)) == names


def test_a_profile_adds_terms_of_its_own():
    result = answer("sum", [0.5, 1.25], "float32", **WHOLE)
    result = replace(result, targets=[replace(result.targets[0], slack=Slack(0, 0, 1e-5))])
    assert names_of_terms_that_add_up(failing(result, 2)) == ["the profile", "accumulation"]


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_gradient_names_its_terms(dtype):
    result = answer("tanh", [1.5], dtype)
    judgement = judge_gradients(result, expect_derivatives(result, Question(), seeded(0)), [[np.array([9], dtype)]])
    assert "another formula" in names_of_terms_that_add_up(bound_lines(result, judgement))


@pytest.mark.parametrize(("op", "x", "got"), [("sqrt", 2, 3), ("exp", 1, np.nan), ("sin", -0.0, 0.0)])
def test_no_terms_are_printed_where_no_distance_is_at_issue(op, x, got):
    result = answer(op, [x], "float32")
    if op == "sqrt":
        result = replace(result, targets=[replace(result.targets[0], accuracy=Accuracy(kind="exact"))])
    assert failing(result, [got]) == []


def test_the_fields_of_a_reference_add_as_the_manual_says():
    expected = Expected(np.array([1.0]), magnitude=3.0, roundings=5.0, formula_error=7.0)
    allowed = Target(expected, "float16", Accuracy(kind="ulp", ulp=2)).allowed
    assert allowed == pytest.approx(5 * 3 * 2.0**-23 + 7 * 2.0**-10 + (2 + 1) * 2.0**-10, rel=1e-12)


def test_a_judgement_knows_when_every_element_was_open():
    def is_all_open(rows):
        result = answer("argmax", rows, "float32", axis=1, keepdims=False)
        return judge_outputs(result, [np.zeros(len(rows), np.int64)]).is_all_open

    assert is_all_open([[np.nan, 1], [2, np.nan]])
    assert not is_all_open([[np.nan, 1], [2, 1]])
    assert not is_all_open(np.zeros((0, 2)))


@pytest.mark.parametrize(("x", "is_all_open"), [([-1, -2], True), ([-1, 2], False)])
def test_a_judgement_knows_when_no_element_had_a_derivative(x, is_all_open):
    result = answer("log", x, "float32")
    judgement = judge_gradients(result, expect_derivatives(result, Question(), seeded(0)), [[np.zeros(2, np.float32)]])
    assert judgement.is_all_open == is_all_open
