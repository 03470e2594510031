"""The logic references against Python's own operators."""

import cmath
import itertools
import math
import operator

import numpy as np
import pytest

from opconform.reference import logic

FLOATS = [-math.inf, -1.5, -0.0, 0.0, 5e-324, 2.0, math.inf, math.nan]
INTEGERS = [-(2**63), -5, 0, 12, 2**53, 2**53 + 1]
COMPARISONS = {
    "equal": "eq",
    "not_equal": "ne",
    "less": "lt",
    "less_equal": "le",
    "greater": "gt",
    "greater_equal": "ge",
}


def columns(*values):
    return list(zip(*itertools.product(*values), strict=True))


@pytest.mark.parametrize("values", [FLOATS, INTEGERS])
@pytest.mark.parametrize("name", COMPARISONS)
def test_comparisons(name, values):
    x, y = columns(values, values)
    right = list(map(getattr(operator, COMPARISONS[name]), x, y))
    assert getattr(logic, name)(np.array(x), np.array(y)).tolist() == right


@pytest.mark.parametrize("name", ["isnan", "isinf", "isfinite"])
def test_predicates(name):
    for values in (FLOATS, list(map(complex, *columns(FLOATS, FLOATS)))):
        assert getattr(logic, name)(np.array(values)).tolist() == list(map(getattr(cmath, name), values))


def test_signbit():
    values = [*FLOATS, -math.nan]
    assert logic.signbit(np.array(values)).tolist() == [math.copysign(1, value) < 0 for value in values]


@pytest.mark.parametrize("values", [[False, True], INTEGERS])
@pytest.mark.parametrize("name", ["and", "or", "xor"])
def test_bitwise(name, values):
    x, y = columns(values, values)
    right = list(map(getattr(operator, f"__{name}__"), x, y))
    assert getattr(logic, f"bitwise_{name}")(np.array(x), np.array(y)).tolist() == right


def test_invert():
    assert logic.bitwise_invert(np.array(INTEGERS)).tolist() == [-1 - value for value in INTEGERS]


def test_shifts_multiply_and_divide_by_powers_of_two():
    x, y = columns(range(-128, 128, 5), range(8))
    pairs = list(zip(x, y, strict=True))
    assert logic.bitwise_left_shift(np.int8(x), np.int8(y)).value.tolist() == [
        (a * 2**b + 128) % 256 - 128 for a, b in pairs
    ]
    assert logic.bitwise_right_shift(np.int8(x), np.int8(y)).value.tolist() == [a // 2**b for a, b in pairs]
    assert logic.bitwise_left_shift(np.int8(1), np.int8([-1, 0, 7, 8])).open.tolist() == [True, False, False, True]


def test_where():
    chosen = logic.where(np.array([[True], [False]]), np.array([1, 2]), np.array(9))
    assert chosen.tolist() == [[1, 2], [9, 9]]


@pytest.mark.parametrize("equal_nan", [False, True])
def test_isclose_agrees_with_numpy(equal_nan):
    values = np.array([0, 1e-9, 1, 1.000001, 1.0001, -2, 3, np.inf, -np.inf, np.nan])
    for rtol, atol in (1e-5, 1e-8), (0.5, 0), (0, 1.5):
        expected = logic.isclose(values[:, None], values, rtol, atol, equal_nan, "float64")
        assert np.array_equal(expected.value, np.isclose(values[:, None], values, rtol, atol, equal_nan))


def test_a_close_call_is_open_unless_every_step_is_exact():
    x, y = np.array([1.0, 1.5, 1.6]), np.array(1.0)
    assert not logic.isclose(x[:2], y, 0.5, 0.0, False, "bfloat16").open.any()
    assert logic.isclose(x, y, 0.501, 0.0, False, "bfloat16").open.tolist() == [False, True, False]
