import math

import numpy as np
import pytest

from opconform.reference import recurrent

RNG = np.random.default_rng(0)
X, H, C = RNG.normal(size=(2, 5)), *RNG.normal(size=(2, 2, 3))


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


def parameters(gates):
    return RNG.normal(size=(3 * gates, 5)), RNG.normal(size=(3 * gates, 3)), *RNG.normal(size=(2, 3 * gates))


def sums(x, weight, bias, unit):
    """Of each gate of one hidden unit."""
    return [np.dot(x, weight[row]) + bias[row] for row in range(unit, len(bias), 3)]


def test_lstm_cell_agrees_with_loops():
    weight_ih, weight_hh, bias_ih, bias_hh = given = parameters(4)
    h, c = recurrent.lstm_cell(X, H, C, *given, "float64")
    for sample, unit in np.ndindex(H.shape):
        i, f, g, o = np.add(sums(X[sample], weight_ih, bias_ih, unit), sums(H[sample], weight_hh, bias_hh, unit))
        right = sigmoid(f) * C[sample, unit] + sigmoid(i) * math.tanh(g)
        assert (h.value[sample, unit], c.value[sample, unit]) == pytest.approx((sigmoid(o) * math.tanh(right), right))


def test_gru_cell_agrees_with_loops():
    weight_ih, weight_hh, bias_ih, bias_hh = given = parameters(3)
    h = recurrent.gru_cell(X, H, *given, "float64")
    for sample, unit in np.ndindex(H.shape):
        a, b = sums(X[sample], weight_ih, bias_ih, unit), sums(H[sample], weight_hh, bias_hh, unit)
        new = math.tanh(a[2] + sigmoid(a[0] + b[0]) * b[2])
        assert h.value[sample, unit] == pytest.approx(new + sigmoid(a[1] + b[1]) * (H[sample, unit] - new))
