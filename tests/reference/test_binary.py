"""The binary references against Python's own arithmetic and mpmath."""

import itertools
import math
import operator
import struct

import mpmath
import numpy as np
import pytest

from opconform.judge.answer import as_expected
from opconform.reference import binary

FLOATS = [-7.5, -2.0, -0.3, 0.1, 1.0, 3.0, 596.0]
INTEGERS = [-(2**53) - 1, -7, -1, 2, 3, 100]


def grid(*values):
    return [np.array(column) for column in zip(*itertools.product(*values), strict=True)]


@pytest.mark.parametrize(
    ("reference", "python"),
    [
        (binary.add, operator.add),
        (binary.subtract, operator.sub),
        (binary.multiply, operator.mul),
        (binary.divide, operator.truediv),
        (lambda x, y: binary.floor_divide(x, y, "float64"), operator.floordiv),
        (binary.remainder, operator.mod),
        (binary.fmod, math.fmod),
        (binary.maximum, max),
        (binary.minimum, min),
        (binary.copysign, math.copysign),
        (lambda x, y: binary.nextafter(x, y, "float64"), math.nextafter),
    ],
)
def test_exact_functions_match_python_bit_for_bit(reference, python):
    x, y = grid(FLOATS, FLOATS)
    assert repr(as_expected(reference(x, y)).value.tolist()) == repr(list(map(python, x.tolist(), y.tolist())))


@pytest.mark.parametrize(
    ("reference", "precise"),
    [
        (binary.atan2, mpmath.atan2),
        (binary.hypot, mpmath.hypot),
        (binary.logaddexp, lambda x, y: mpmath.log(mpmath.exp(x) + mpmath.exp(y))),
        (binary.xlogy, lambda x, y: x * mpmath.log(y)),
        (lambda x, y: binary.pow(y, x / 8), lambda x, y: mpmath.power(y, x / 8)),
    ],
)
def test_rounded_functions_match_mpmath(reference, precise):
    x, y = grid(FLOATS, [0.1, 1.0, 3.0, 596.0])
    with mpmath.workdps(40):
        right = [float(precise(a, b)) for a, b in zip(x.tolist(), y.tolist(), strict=True)]
    np.testing.assert_allclose(reference(x, y).value, right, rtol=1e-15)


def test_integer_division_matches_python():
    x, y = grid(INTEGERS, INTEGERS)
    pairs = list(zip(x.tolist(), y.tolist(), strict=True))
    assert binary.floor_divide(x, y, "int64").value.tolist() == [a // b for a, b in pairs]
    assert binary.remainder(x, y).value.tolist() == [a % b for a, b in pairs]
    assert binary.fmod(x, y).value.tolist() == [abs(a) % abs(b) * (1 if a > 0 else -1) for a, b in pairs]


def test_only_zero_divisors_and_the_one_overflow_are_open():
    result = binary.floor_divide(np.int8([5, -128, -128, -127]), np.int8([0, -1, 1, -1]), "int8")
    assert result.open.tolist() == [True, True, False, False]


def test_floor_divide_admits_both_readings_and_no_third():
    def answers(x, y, dtype):
        result = binary.floor_divide(np.array(x), np.array(y), dtype)
        return {float(value) for value in (result.value, *result.also)}

    assert answers(1.0, 0.1, "float64") == {9, 10}
    assert answers(596.0, 3.0, "bfloat16") == {198, 199}
    assert answers(596.0, 3.0, "float32") == {198}


@pytest.mark.parametrize("dtype", ["int8", "uint8", "int64"])
def test_integer_power_is_open_exactly_where_it_overflows(dtype):
    limits = np.iinfo(dtype)
    x, y = grid(range(max(limits.min, -12), 13), range(70))
    result = binary.pow(x.astype(dtype), y.astype(dtype))
    right = [a**b if limits.min <= a**b <= limits.max else None for a, b in zip(x.tolist(), y.tolist(), strict=True)]
    assert [None if skip else value for value, skip in zip(result.value.tolist(), result.open, strict=True)] == right


def test_complex_power_matches_python():
    x, y = grid([1 + 2j, -3 + 0.5j], [2 + 0j, 0.5 - 1j])
    np.testing.assert_allclose(binary.pow(x, y).value, list(map(pow, x.tolist(), y.tolist())), rtol=1e-14)


def test_a_lone_exponent_of_one_half_is_no_square_root():
    assert repr(binary.pow(np.array([-0.0, -np.inf]), np.array(0.5)).value.tolist()) == "[0.0, inf]"


def test_nextafter_steps_in_the_dtype():
    (half_step,) = struct.unpack("<e", b"\x01\x3c")
    assert binary.nextafter(np.array(1.0), np.array(2.0), "float16") == half_step
    assert binary.nextafter(np.array(1.0), np.array(2.0), "bfloat16") == 1 + 2**-7


def test_clip_and_lerp_match_loops():
    x, low, high = grid(FLOATS, [-1.0, 0.5], [0.5, 2.0])
    triples = list(zip(x, low, high, strict=True))
    assert binary.clip(x, low, high).value.tolist() == [sorted(triple)[1] for triple in triples]
    assert binary.clip(x, None, 1.0).value.tolist() == [min(a, 1) for a in x]
    np.testing.assert_allclose(binary.lerp(x, low, high, "float64").value, [(1 - w) * a + w * b for a, b, w in triples])


@pytest.mark.parametrize(
    ("own", "other", "promoted"),
    [
        ("uint32", np.int8(1), "int64"),
        ("uint8", np.uint16(1), "uint16"),
        ("float64", np.complex64(1), "complex128"),
        ("int8", 3, "int8"),
        ("float32", 0.5, "float32"),
        ("float32", 1j, "complex64"),
    ],
)
def test_promotion_follows_the_array_api_table(own, other, promoted):
    y = np.array(other) if isinstance(other, np.generic) else other
    assert binary.promotion(np.ones(2, own), y, type(other).__name__, own).dtype == promoted


def test_fmax_and_fmin_pass_over_a_nan():
    x, y = grid([*FLOATS, math.nan], [*FLOATS, math.nan])
    numbers = [[it for it in pair if not math.isnan(it)] or [math.nan] for pair in zip(x, y, strict=True)]
    np.testing.assert_equal([binary.fmax(x, y), binary.fmin(x, y)], [[*map(max, numbers)], [*map(min, numbers)]])


def test_heaviside_takes_y_only_at_zero():
    x, y = grid([*FLOATS, 0.0, -0.0], FLOATS)
    assert binary.heaviside(x, y).value.tolist() == [b if a == 0 else float(a > 0) for a, b in zip(x, y, strict=True)]


def test_ldexp_is_right_where_the_power_alone_is_out_of_range():
    x, y = np.array([2.0**-1070, 2.0**1000, 0, -1, 3]), np.int32([2000, -2000, 2**31 - 1, 2**31 - 1, -(2**31)])
    assert binary.ldexp(x, y).tolist() == [2.0**930, 2.0**-1000, 0, -math.inf, 0]


def test_gcd_agrees_with_python_and_is_open_only_for_the_most_negative_integer():
    x, y = grid([*INTEGERS, 0, 3 * 2**60], [*INTEGERS, 0, 9 * 2**58])
    assert binary.gcd(x, y).value.tolist() == list(map(math.gcd, x.tolist(), y.tolist()))
    assert binary.gcd(np.int8([-128, -127, 0]), np.int8(6)).open.tolist() == [True, False, False]
    assert not binary.gcd(np.uint8([0, 255]), np.uint8(6)).open.any()
