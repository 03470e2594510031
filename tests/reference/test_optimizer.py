"""The update rules, against plain loops over one number; and their bounds, against a kernel that rounds each step."""

import math

import ml_dtypes
import numpy as np
import pytest

from opconform import dtypes
from opconform.reference import optimizer

GRADS = [0.7, -1.9, 0.2]


def values(rule, *args):
    tensors = [np.array(it) if isinstance(it, float) else it for it in args[0]]
    outputs = rule(tensors[0], [np.array(g) for g in GRADS], *tensors[1:], *args[1], "float64")
    return [float(each.value) for each in outputs]


@pytest.mark.parametrize(("dampening", "nesterov"), [(0.25, False), (0.0, True)])
def test_sgd(dampening, nesterov):
    p, b = 1.5, -0.3
    for g in GRADS:
        g += 0.01 * p
        b = 0.9 * b + (1 - dampening) * g
        p -= 0.1 * (g + 0.9 * b if nesterov else b)
    assert values(optimizer.sgd_step, [1.5, -0.3], [0.1, 0.9, dampening, 0.01, nesterov]) == pytest.approx(
        [p, b], 1e-14
    )


@pytest.mark.parametrize("rule", [optimizer.adam_step, optimizer.adamw_step])
@pytest.mark.parametrize("amsgrad", [False, True])
def test_adam(rule, amsgrad):
    p, m, v, most = 1.5, -0.3, 0.4, 0.45
    for t, g in enumerate(GRADS, 8):
        g, p = (g + 0.2 * p, p) if rule is optimizer.adam_step else (g, p - 0.1 * 0.2 * p)
        m, v = 0.9 * m + 0.1 * g, 0.95 * v + 0.05 * g * g
        most = max(most, v)
        p -= 0.1 * m / (1 - 0.9**t) / (math.sqrt((most if amsgrad else v) / (1 - 0.95**t)) + 0.01)
    got = values(rule, [1.5, -0.3, 0.4, 0.45 if amsgrad else None], [7, 0.1, 0.9, 0.95, 0.01, 0.2])
    assert got == pytest.approx([p, m, v, most][: 3 + amsgrad], 1e-14)


def test_centred_rmsprop_with_momentum():
    p, v, mean, b = 1.5, 0.4, 0.1, -0.3
    for g in GRADS:
        g += 0.2 * p
        v, mean = 0.9 * v + 0.1 * g * g, 0.9 * mean + 0.1 * g
        b = 0.5 * b + g / (math.sqrt(v - mean**2) + 0.01)
        p -= 0.1 * b
    got = values(optimizer.rmsprop_step, [1.5, 0.4, 0.1, -0.3], [0.1, 0.9, 0.01, 0.2, 0.5])
    assert got == pytest.approx([p, v, mean, b], 1e-14)


def test_adagrad():
    p, total = 1.5, 0.4
    for g in GRADS:
        g += 0.2 * p
        total += g * g
        p -= 0.1 * g / (math.sqrt(total) + 0.01)
    assert values(optimizer.adagrad_step, [1.5, 0.4], [0.1, 0.01, 0.2]) == pytest.approx([p, total], 1e-14)


def test_clipping():
    xs = [np.array([1.0, -2]), np.array(4.0), np.zeros((0, 3))]
    first, second, empty, norm = optimizer.clip_by_global_norm(xs, 2.0, "float32")
    assert norm.value == pytest.approx(math.hypot(1, 2, 4))
    assert math.hypot(*first.value, second.value) == pytest.approx(2)
    assert (first.value[0] / second.value, empty.value.shape) == (0.25, (0, 3))


def test_the_fused_ops():
    x, a, b = np.array([1.0]), np.array([[3.0], [-6]]), np.array(4.0)
    assert optimizer.addcmul(x, a, b, 0.5, "float32").value.tolist() == [[7], [-11]]
    assert optimizer.addcdiv(x, a, b, 2.0, "float32").value.tolist() == [[2.5], [-2]]


def test_adam_in_bfloat16_may_round_each_step_but_not_beta2():
    half, rng = ml_dtypes.bfloat16, np.random.default_rng(0)
    p, g, m, v = (x.astype(half) for x in (*rng.normal(size=(3, 5000)), rng.uniform(0, 0.01, 5000)))
    wide = [dtypes.widen(x) for x in (p, g, m, v)]
    right = optimizer.adam_step(wide[0], [wide[1]], *wide[2:], None, 4, 0.25, 0.9, 0.999, 1e-8, 0.0, "bfloat16")

    def is_within(got, expected):
        return np.all(np.abs(dtypes.widen(got) - expected.value) <= expected.formula_error * 2.0**-7)

    m, v, stuck = m + half(0.1) * (g - m), half(0.999) * v + half(0.001) * g * g, v
    p = p - half(0.25 / (1 - 0.9**5)) * m / (np.sqrt(v) / half(math.sqrt(1 - 0.999**5)) + half(1e-8))
    assert all(map(is_within, (p, m, v), right))
    assert not is_within(stuck, right[2])


def test_the_state_is_open_once_a_step_has_overflowed_the_parameter():
    grads, first, second = [np.array([1e-53, 1.0]), np.ones(2)], np.array([3e303, 1.0]), np.array([5e-216, 1.0])
    _, average, _ = optimizer.adam_step(np.ones(2), grads, first, second, None, 3, 0.25, 0.5, 0.75, 1e-8, 0, "float64")
    assert average.open.tolist() == [True, False]
