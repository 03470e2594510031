"""The sorting ops against Python's own sort, bisect and Counter."""

import bisect
import math
from collections import Counter

import numpy as np
import pytest

from opconform.reference import sorting

X = np.random.default_rng(0).choice([-np.inf, -1, 0, 2, 2.5, np.inf, np.nan], (4, 23))


def order(row, descending):
    return sorted(range(len(row)), key=lambda i: (1, 0) if math.isnan(row[i]) else (0, row[i]), reverse=descending)


def holds(answer, *outputs):
    claims = answer.claims(*map(np.array, outputs))
    return all(np.array_equal(actual, expected, equal_nan=True) for _, actual, expected in claims)


@pytest.mark.parametrize("descending", [False, True])
def test_order_is_stable_with_nan_as_the_largest(descending):
    orders = np.array([order(row, descending) for row in X])
    ordered = np.array([row[positions] for row, positions in zip(X, orders, strict=True)])
    np.testing.assert_array_equal(sorting.argsort(X.T, 0, descending).value, orders.T)
    np.testing.assert_array_equal(sorting.sort(X.T, 0, descending).value, ordered.T)
    assert holds(sorting.top_k(X, 9, -1, descending), ordered[:, :9], orders[:, :9])


def test_argsort_may_tell_the_zeros_apart():
    answer = sorting.argsort(np.array([0.0, -0.0]), 0, False)
    assert [answer.value.tolist(), answer.also[0].tolist()] == [[0, 1], [1, 0]]


def test_top_k_takes_any_of_the_ties_but_none_twice():
    answer = sorting.top_k(np.array([5.0, 1, 5, 5]), 2, 0, True)
    assert holds(answer, [5, 5], [3, 0])
    assert not any(holds(answer, [5, 5], indices) for indices in ([0, 0], [0, 1], [3, -1]))


@pytest.mark.parametrize(("side", "search"), [("left", bisect.bisect_left), ("right", bisect.bisect_right)])
def test_searchsorted(side, search):
    sequence, values = sorted(X[~np.isnan(X)]), np.array([-np.inf, -2, -0.0, 2, 2.25, np.inf])
    assert sorting.searchsorted(np.array(sequence), values, side).value.tolist() == [
        search(sequence, v) for v in values
    ]


def test_unique_takes_any_order_and_keeps_each_nan():
    answer = sorting.unique(np.array([3, np.nan, 1, 3, np.nan]))
    assert holds(answer, [3, np.nan, 1, np.nan], [0, 1, 2, 0, 3], [2, 1, 1, 1])
    assert not holds(answer, [3, np.nan, 1, np.nan], [0, 1, 2, 0, 3], [1, 1, 2, 1])
    assert not holds(answer, [1, np.nan, 3, np.nan], [0, 1, 2, 0, 3], [2, 1, 1, 1])


def test_bincount():
    x = np.random.default_rng(0).integers(0, 6, 40, np.uint64)
    counts = Counter(x.tolist())
    assert sorting.bincount(x, None, 8, "uint64").tolist() == [counts[n] for n in range(8)]
    assert sorting.bincount(x, x * 0.5, 0, "float32").value.tolist() == [counts[n] * n / 2 for n in range(6)]


@pytest.mark.parametrize("invert", [False, True])
def test_isin_compares_each_pair_for_equality(invert):
    x, y = np.array([[np.nan, -0.0], [np.inf, 1 + 2**-52]]), np.array([1, np.nan, 0, np.inf, np.inf])
    right = [[any(each == member for member in y) != invert for each in row] for row in x]
    assert sorting.isin(x, y, invert).tolist() == right


@pytest.mark.parametrize(("members", "may_be_found"), [(range(40), False), ([8192], True)])
def test_an_integer_may_be_rounded_to_meet_floats_but_meets_only_them(members, may_be_found):
    """pytorch#194725"""
    expected = sorting.isin_of_two_dtypes(np.int32([8193, 8194]), np.array(members, float), False, "int32", "float16")
    assert expected.value.tolist() == [False, False]
    assert np.any(expected.also, 0).tolist() == [may_be_found] * 2
