import math

import mpmath
import numpy as np
import pytest
from scipy import signal, special

from opconform import dtypes
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.reference import activation, fused, state_space
from opconform.spec.catalog import Catalog

CATALOG = Catalog()
INF = math.inf


def normal(*shape):
    return np.random.default_rng(shape).normal(size=shape)


def passes(op, dtype, outputs, **args):
    return not judge_outputs(solve(CATALOG[op], args, dtype), outputs).problems


@pytest.mark.parametrize("gate", [-30.0, -1.5, 0.25, 8.0])
def test_gates_agree_with_mpmath(gate):
    rise, x, up = 1 / (1 + mpmath.exp(-gate)), np.array([gate]), np.array([3.0])
    assert activation.glu(np.array([3.0, gate]), 0, "float64").value == pytest.approx(float(3 * rise), rel=1e-12, abs=0)
    assert activation.swiglu(x, up, "float64").value == pytest.approx(float(3 * gate * rise), rel=1e-12, abs=0)
    assert activation.geglu(x, up, False, "float64").value == pytest.approx(
        float(3 * gate * mpmath.ncdf(gate)), rel=1e-12, abs=0
    )


def test_add_rms_norm_agrees_with_loops():
    x, residual, weight = normal(3, 5), normal(5, 3).T, normal(5)
    normed, total = fused.add_rms_norm(x, residual, weight, 1e-3, "float64")
    np.testing.assert_array_equal(total, x + residual)
    np.testing.assert_allclose(normed.value, [row * weight / math.sqrt(row @ row / 5 + 1e-3) for row in total])


def test_each_row_meets_the_matrix_of_its_group():
    a, b = normal(5, 3), normal(4, 3, 2)
    got = fused.grouped_matmul(a, b, np.array([0, 3, 3, 4]))
    np.testing.assert_allclose(got.value[:4], [a[row] @ b[group] for row, group in enumerate([1, 1, 1, 3])])
    assert got.open.ravel().tolist() == [False] * 4 + [True]


def test_linear_cross_entropy_agrees_with_scipy():
    x, weight, bias = normal(3, 4), normal(5, 4), normal(5)
    surprise = -special.log_softmax(x @ weight.T + bias, 1)
    right = np.mean([0.75 * surprise[row, label] + 0.25 * surprise[row].mean() for row, label in ((0, 4), (2, 1))])
    got = fused.linear_cross_entropy(x, weight, np.array([4, -100, 1]), bias, -100, "mean", 0.25, "float64")
    assert got.value == pytest.approx(right)


@pytest.mark.parametrize(
    ("kept", "is_right"),
    [
        ("1100", True),
        ("1010", True),
        ("1110", True),
        ("1000", False),
        ("0110", False),
        ("1111", False),
        ("1001", False),
    ],
)
def test_top_p_keeps_enough_of_the_tokens_that_tie_and_no_others(kept, is_right):
    logits = np.log([[0.5, 0.2, 0.2, 0.1]]).astype(np.float32)
    out = np.where([[mark == "1" for mark in kept]], logits, np.float32(-INF))
    assert passes("top_p_filter", "float32", [out], logits=logits, p=np.float32([0.6])) == is_right


@pytest.mark.parametrize(
    ("indices", "weights", "is_right"),
    [
        ([0, 1], [0.5, 0.2], True),
        ([0, 2], [0.5, 0.2], True),
        ([1, 0], [0.2, 0.5], False),
        ([0, 0], [0.5, 0.5], False),
        ([0, 3], [0.5, 0.1], False),
        ([0, -2], [0.5, 0.2], False),
        ([0, 1], [0.5, 0.201], False),
    ],
)
def test_routing_takes_either_of_two_experts_that_tie(indices, weights, is_right):
    args = {"logits": np.log([[0.5, 0.2, 0.2, 0.1]]).astype(np.float32), "k": 2, "scoring": "softmax"}
    outputs = [np.float32([weights]), np.array([indices])]
    assert passes("moe_routing", "float32", outputs, **args, renormalize=False, bias=None) == is_right


def test_causal_conv1d_in_two_calls_agrees_with_a_filter():
    x, weight, bias = normal(1, 2, 9), normal(2, 4), normal(2)
    first, state = state_space.causal_conv1d(x[..., :2], weight, bias, None, "silu", "float64")
    second, _ = state_space.causal_conv1d(x[..., 2:], weight, bias, state, "silu", "float64")
    right = np.array([signal.lfilter(weight[at, ::-1], 1, x[0, at]) + bias[at] for at in range(2)])
    np.testing.assert_allclose(np.concatenate([first.value, second.value], -1)[0], right * special.expit(right))


def test_selective_scan_agrees_with_loops():
    (x, delta, gate), (b, c), (d, shift) = normal(3, 1, 4, 6), normal(2, 1, 2, 3, 6), normal(2, 4)
    a, start = -np.abs(normal(4, 3)), normal(1, 4, 3)
    out, last = state_space.selective_scan(x, delta, a, b, c, d, gate, shift, start, True, "float32")
    for channel in range(4):
        state = start[0, channel]
        for at in range(6):
            here, shared = (0, channel, at), (0, channel // 2, slice(None), at)
            step = math.log1p(math.exp(delta[here] + shift[channel]))
            state = np.exp(step * a[channel]) * state + step * b[shared] * x[here]
            right = (c[shared] @ state + d[channel] * x[here]) * gate[here] * special.expit(gate[here])
            assert out.value[here] == pytest.approx(right)
        np.testing.assert_allclose(last.value[0, channel], state)


@pytest.mark.parametrize(
    ("kept_in", "forgets_at", "is_right"), [("float32", 0, True), ("bfloat16", 0, False), ("float32", 512, False)]
)
def test_a_scan_must_carry_its_state_in_float32_and_across_chunks(kept_in, forgets_at, is_right):
    ones, a = np.ones((1, 1, 600), "bfloat16"), np.float32([[-0.001]])
    states = [0.0]
    for at in range(600):
        states.append(
            float(dtypes.round_to(np.array(np.exp(a[0, 0]) * states[-1] * (at != forgets_at) + 1.0), kept_in))
        )
    outputs = [np.array([[states[1:]]]).astype("bfloat16"), np.float32([[states[-1:]]])]
    args = dict.fromkeys(("d", "gate", "delta_bias", "initial_state")) | {"delta_softplus": False}
    assert (
        passes("selective_scan", "bfloat16", outputs, x=ones, delta=ones, a=a, b=ones[None], c=ones[None], **args)
        == is_right
    )
