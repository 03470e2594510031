"""A range admits a kernel that works in 16 bits, in whatever order, and not one that is plainly wrong."""

from functools import partial

import numpy as np
import pytest

from opconform.judge.target import Target
from opconform.reference import drifts
from opconform.spec.model import Accuracy

NOISE = np.random.default_rng(0).normal(size=(3, 4096)).astype("float16")
NEAR_ONE = (1 + NOISE / 64).astype("float16")


def admits(expected, got):
    return Target(expected, "float16", Accuracy(kind="accumulated")).compare(np.float16(got)).wrong is None


def fold(ufunc, x, lanes):
    """With so many running results, each rounded at every step."""
    running = ufunc.accumulate(x.reshape(len(x), -1, lanes), 1, "float16")[:, -1]
    return ufunc.accumulate(running, 1, "float16")[:, -1]


def variance(x, lanes):
    return fold(np.add, (x - fold(np.add, x, lanes)[:, None] / 4096) ** 2, lanes) / 4096


@pytest.mark.parametrize("lanes", [1, 8, 256])
@pytest.mark.parametrize(
    ("drift", "kernel", "x"),
    [
        (drifts.sum, partial(fold, np.add), NOISE),
        (drifts.sum, partial(fold, np.add), np.ones_like(NOISE)),
        (drifts.mean, lambda x, lanes: fold(np.add, x, lanes) / 4096, NOISE),
        (drifts.prod, partial(fold, np.multiply), NEAR_ONE),
        (partial(drifts.var, correction=0), variance, NOISE),
        (partial(drifts.std, correction=0), lambda x, lanes: np.sqrt(variance(x, lanes)), NOISE),
        (partial(drifts.vector_norm, ord=2), lambda x, lanes: np.sqrt(fold(np.add, x * x, lanes)), NOISE),
    ],
)
def test_any_order_is_admitted_and_a_gross_error_is_not(drift, kernel, x, lanes):
    expected, got = drift(x.astype(float), axis=1, keepdims=False, input_dtype="float16"), kernel(x, lanes)
    assert admits(expected, got)
    assert not any(admits(expected, wrong) for wrong in (4 * got, -got, got * np.nan))


def test_an_infinity_is_admitted_only_where_the_sum_can_overflow():
    sums = [drifts.sum(np.array([size, size, -size]), None, False, "float16") for size in (4e4, 4e2)]
    assert [admits(expected, np.inf) for expected in sums] == [True, False]


def test_a_running_logsumexp_may_stall_but_not_vanish():
    x = np.zeros(5000, "float16")
    expected = drifts.logcumsumexp(x.astype(float), 0, "float16")
    assert admits(expected, np.logaddexp.accumulate(x))
    assert not admits(expected, x)
