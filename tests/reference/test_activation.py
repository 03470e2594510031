"""The activation references, against their defining formulas in mpmath."""

import mpmath
import numpy as np
import pytest
from mpmath import exp, expm1, log1p, mpf, tanh

from opconform import Invalid
from opconform.judge.answer import as_expected
from opconform.reference import activation

POINTS = [-600.0, -40.5, -6.5, -3.0, -2.75, -0.6, -1e-9, 0.0, 1e-200, 0.003, 1.25, 3.5, 7.0, 19.5, 25.0, 600.0]
SCALE, ALPHA = mpf("1.0507009873554804934"), mpf("1.6732632423543772848")
FORMULAS = [
    ("relu", (), lambda x: max(x, 0)),
    ("relu6", (), lambda x: min(max(x, 0), 6)),
    ("hardtanh", (-0.5, 2.0), lambda x: min(max(x, -0.5), 2)),
    ("leaky_relu", (1.5,), lambda x: max(x, 0) + 1.5 * min(x, 0)),
    ("elu", (0.3,), lambda x: x if x > 0 else 0.3 * expm1(x)),
    ("selu", (), lambda x: SCALE * (x if x > 0 else ALPHA * expm1(x))),
    ("gelu", (False,), lambda x: x * mpmath.ncdf(x)),
    ("gelu", (True,), lambda x: x * (1 + tanh(mpmath.sqrt(2 / mpmath.pi) * (x + mpf("0.044715") * x**3))) / 2),
    ("silu", (), lambda x: x / (1 + exp(-x))),
    ("mish", (), lambda x: x * tanh(log1p(exp(x)))),
    ("sigmoid", (), lambda x: 1 / (1 + exp(-x))),
    ("log_sigmoid", (), lambda x: -log1p(exp(-x))),
    ("softplus", (1.0, 20.0), lambda x: x if x > 20 else log1p(exp(x))),
    ("softplus", (4.0, 5.0), lambda x: x if 4 * x > 5 else log1p(exp(4 * x)) / 4),
    ("softplus", (-2.0, 5.0), lambda x: x if -2 * x > 5 else log1p(exp(-2 * x)) / -2),
    ("hardsigmoid", (), lambda x: min(max(x / 6 + 0.5, 0), 1)),
    ("hardswish", (), lambda x: 0 if x <= -3 else x if x >= 3 else x * (x + 3) / 6),
]


@pytest.mark.parametrize(("op", "attributes", "formula"), FORMULAS)
def test_agrees_with_the_formula(op, attributes, formula):
    expected = as_expected(getattr(activation, op)(np.array(POINTS), *attributes))
    with mpmath.workdps(40):
        exact = np.array([float(formula(mpf(x))) for x in POINTS])
    assert np.all(np.abs(expected.value - exact) <= 2.0**-52 * (3 * np.abs(exact) + expected.formula_error / 4))


def test_prelu_scales_each_channel_by_its_own_weight():
    x, weight = np.random.default_rng(0).normal(size=(3, 3, 3)), np.array([0.25, -2, 3])
    right = [max(value, 0) + weight[place[1]] * min(value, 0) for place, value in np.ndenumerate(x)]
    assert activation.prelu(x, weight).value.ravel().tolist() == right


@pytest.mark.parametrize("axis", [0, -1])
def test_softmax_and_its_logarithm_agree_with_the_unshifted_formula(axis):
    x = np.array([[1000, 1001.5, 400], [999, -np.inf, 402]])
    with mpmath.workdps(40):
        powers = np.vectorize(exp, otypes=[object])(x)
        shares = powers / powers.sum(axis, keepdims=True)
        logarithms = np.vectorize(mpmath.log, otypes=[float])(shares)
    np.testing.assert_allclose(activation.softmax(x, axis).value, shares.astype(float), rtol=1e-15)
    np.testing.assert_allclose(activation.log_softmax(x, axis).value, logarithms, rtol=1e-15)


@pytest.mark.parametrize("op", ["softmax", "log_softmax"])
def test_a_nan_or_a_full_mask_spoils_its_lane_alone(op):
    x = np.array([[np.nan, 1], [-np.inf, -np.inf], [-np.inf, 1]])
    assert np.isnan(getattr(activation, op)(x, 1).value).tolist() == [[True, True], [True, True], [False, False]]
    with pytest.raises(Invalid):
        getattr(activation, op)(x, 2)


def test_a_masked_element_gets_no_more_than_an_underflow():
    expected = activation.softmax(np.array([0, -np.inf]), 0)
    assert expected.magnitude[1] == 0
    assert expected.roundings[1] < 1000
