"""The unary references, against mpmath and Python's own arithmetic."""

import math

import mpmath
import numpy as np
import pytest

from opconform.judge.answer import as_expected
from opconform.reference import unary

ANY = [-300.5, -19.0, -2.75, -0.6, -1e-9, 1e-200, 0.003, 0.9, 1.25, 7.0, 88.5, 700.25]
POSITIVE = [1e-300, 1e-9, 0.3, 0.999999, 1.25, 7.0, 1e9, 1e300]
UNIT = [-0.999999, -0.6, -1e-9, 1e-200, 0.003, 0.5, 0.9]
BESIDE_POLES = [-32767.999999990276, -7.25, -2.457, -1.9999999999999998, -0.5, -1e-9, 1e-300, 1.0001, 1.4616, 30.0]
COMPLEX = [1e-9 - 2e-9j, 0.3 + 0.2j, -0.45 + 0.1j, -0.999 + 0.001j, 0.6 - 0.8j, -2.5 - 0.01j, 0.01 + 3j, 30 - 40j]

ANALYTIC = {
    "reciprocal": (lambda x: 1 / x, ANY),
    "square": (lambda x: x * x, UNIT[:3]),
    "abs": (abs, ANY),
    "negative": (lambda x: -x, ANY),
    "positive": (lambda x: x, ANY),
    "sqrt": (mpmath.sqrt, POSITIVE),
    "log2": (lambda x: mpmath.log(x, 2), POSITIVE),
    "log1p": (mpmath.log1p, UNIT + POSITIVE),
    "acosh": (mpmath.acosh, [1.000001, 1.25, 7.0, 1e300]),
    "angle": (mpmath.arg, ANY),
    **{op: (getattr(mpmath, op), POSITIVE) for op in ("log", "log10")},
    **{op: (getattr(mpmath, op), UNIT) for op in ("asin", "acos", "atanh")},
    **{op: (getattr(mpmath, op), ANY) for op in ("sign", "exp", "expm1", "sin", "cos", "tan", "atan")},
    **{op: (getattr(mpmath, op), ANY) for op in ("sinh", "cosh", "tanh", "asinh")},
}
REAL = {
    "rsqrt": (lambda x: 1 / mpmath.sqrt(x), POSITIVE),
    "exp2": (lambda x: 2**x, ANY),
    "erf": (mpmath.erf, ANY),
    "erfc": (mpmath.erfc, [*UNIT, -19.0, 7.3, 25.1]),
    "erfinv": (mpmath.erfinv, UNIT),
    "lgamma": (lambda x: mpmath.log(abs(mpmath.gamma(x))), [*BESIDE_POLES, 1e-310]),
    "i0": (lambda x: mpmath.besseli(0, x), [*ANY, 713.5]),
    "frac": (lambda x: x - int(x), ANY),
    "digamma": (mpmath.digamma, BESIDE_POLES),
}


def assert_agrees(op, function, points):
    expected = as_expected(getattr(unary, op)(np.array(points)))
    with mpmath.workdps(40):
        exact = np.array([complex(function(mpmath.mpmathify(point))) for point in points])
    allowed = 2.0**-52 * (3 * np.abs(exact) + expected.roundings * expected.magnitude)
    assert np.all(np.abs(expected.value - exact) <= allowed)


@pytest.mark.parametrize("op", ANALYTIC | REAL)
def test_reals_agree_with_mpmath(op):
    assert_agrees(op, *(ANALYTIC | REAL)[op])


@pytest.mark.parametrize("op", ANALYTIC | REAL)
def test_reals_agree_with_mpmath_where_formulas_change_over(op):
    points = np.random.default_rng(0).uniform(-2, 2, 300)
    points = points[np.isfinite(as_expected(getattr(unary, op)(points)).value)]
    assert_agrees(op, (ANALYTIC | REAL)[op][0], points)


@pytest.mark.parametrize("op", ANALYTIC)
def test_complex_numbers_agree_with_mpmath(op):
    assert_agrees(op, ANALYTIC[op][0], COMPLEX)


def test_complex_expm1_is_finite_while_both_parts_are():
    assert unary.expm1(np.array(709.9 + 0.8j)).value.real == pytest.approx(float(mpmath.expm1(709.9 + 0.8j).real))


@pytest.mark.parametrize("op", ["sqrt", "log", "log2", "log10", "log1p", "asin", "acos", "acosh", "atanh"])
def test_the_sign_of_a_zero_chooses_the_side_of_a_cut(op):
    on_the_cut = np.array([complex(-2.5, 0.0), complex(-2.5, -0.0)])
    beside_it = [complex(ANALYTIC[op][0](mpmath.mpc(-2.5, side))) for side in (1e-12, -1e-12)]
    np.testing.assert_allclose(getattr(unary, op)(on_the_cut).value, beside_it, rtol=1e-9)


@pytest.mark.parametrize(
    ("op", "function"), [("floor", math.floor), ("ceil", math.ceil), ("trunc", math.trunc), ("round", round)]
)
def test_rounding_agrees_with_python(op, function):
    floats = [-2.5, -1.5, -0.5, 0.49999999999999994, 0.5, 1.5, 2.75, 2.0**52 - 0.5, 2.0**52 + 1]
    assert getattr(unary, op)(np.array(floats)).tolist() == [function(x) for x in floats]
    assert getattr(unary, op)(np.array([2**63 - 1, -(2**53) - 1])).tolist() == [2**63 - 1, -(2**53) - 1]


@pytest.mark.parametrize("op", ["abs", "negative"])
def test_only_the_most_negative_integer_is_open(op):
    assert getattr(unary, op)(np.array([-128, -127, 0, 127], "int8")).open.tolist() == [True, False, False, False]


def test_parts():
    z = np.array([1 + 2j, -3 - 4j])
    assert [part(z).tolist() for part in (unary.real, unary.imag, unary.conj)] == [[1, -3], [2, -4], [1 - 2j, -3 + 4j]]


def test_nan_to_num_replaces_once_and_knows_the_limit():
    x = np.array([np.nan, np.inf, -np.inf, 1])
    assert unary.nan_to_num(x, -np.inf, None, -7.0, "float16").tolist() == [-np.inf, 65504, -7, 1]


@mpmath.workdps(40)
def test_sinc_keeps_its_digits_far_out_and_beside_its_zeros():
    points = [*ANY, 1e-320, 3.0000000001, 2.0**51 + 0.5, 1.7e308]
    exact = [float(mpmath.sincpi(x)) for x in points]
    assert unary.sinc(np.array(points), "float64").value == pytest.approx(exact, rel=1e-15, abs=0)


def test_sinc_of_nan_is_nan_and_of_an_infinity_never_one():
    """Paddle#79348"""
    expected = unary.sinc(np.array([np.nan, np.inf]), "float32")
    np.testing.assert_equal([expected.value, *expected.also], [[np.nan, np.nan], [np.nan, 0]])


@mpmath.workdps(40)
def test_logit_agrees_with_mpmath_and_stays_finite_when_clipped():
    points = [1e-300, 0.003, 0.4999999, 0.6, 1 - 2.0**-53]
    exact = [float(mpmath.log(x / (1 - mpmath.mpf(x)))) for x in points]
    assert unary.logit(np.array(points), "float64").value == pytest.approx(exact, rel=1e-15, abs=0)
    clipped = unary.logit(np.array([-1, 1, np.nan]), "float16", eps=1e-6)
    assert clipped.value == pytest.approx([-math.log(999999), math.log(999999), np.nan], nan_ok=True)
    assert not np.isinf(clipped.also).any()


def test_frexp_agrees_with_python():
    points = [*ANY, 0.0, 5e-324, 1.7e308]
    mantissas, exponents = unary.frexp(np.array(points))
    assert list(zip(mantissas, exponents.value, strict=True)) == list(map(math.frexp, points))
