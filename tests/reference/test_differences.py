"""Differences between neighbours, against binomial sums."""

from math import comb

import numpy as np
import pytest

from opconform.reference.differences import diff

X = np.random.default_rng(0).normal(size=(6, 2))


@pytest.mark.parametrize("n", [1, 2, 3, 6])
def test_a_difference_is_a_binomial_sum(n):
    terms = [[(-1) ** (n - k) * comb(n, k) * X[at + k, 1] for k in range(n + 1)] for at in range(6 - n)]
    expected = diff(X[1:4], 0, n, X[:1], X[4:], "float32")
    assert expected.value[:, 1] == pytest.approx([sum(each) for each in terms])


def test_the_bound_admits_a_rounding_of_each_pass():
    x = (X * 100).astype("float16")
    expected = diff(x.astype(float), 0, 3, None, None, "float16")
    error = np.abs(np.diff(x, 3, 0) - expected.value)
    assert error.any() and np.all(error <= expected.formula_error * 2.0**-10)


def test_integers_wrap_and_booleans_differ():
    assert diff(np.uint8([1, 0]), 0, 1, None, None, "uint8").value.tolist() == [255]
    assert diff(np.array([True, False, False]), 0, 1, None, None, "bool").value.tolist() == [True, False]
