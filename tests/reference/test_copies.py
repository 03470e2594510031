"""The copies against NumPy's own views, and loops over single elements."""

import numpy as np
import pytest

from opconform import Invalid, Unspecified
from opconform.reference import copies

X = np.arange(30.0).reshape(2, 5, 3)


def test_as_strided_reads_what_numpy_views():
    view = np.lib.stride_tricks.as_strided(X.ravel()[4:], (3, 2, 4), (8 * 7, 0, 8 * 3))
    assert np.array_equal(copies.as_strided(np.asfortranarray(X), (3, 2, 4), (7, 0, 3), 4), view)


def test_a_replaced_slice_leaves_the_rest():
    selected, sliced = copies.select_scatter(X, -X[:, 0], 1, -2), copies.slice_scatter(X, -X[:, :2], -2, -4, 9, 2)
    for (i, j, k), old in np.ndenumerate(X):
        assert selected[i, j, k] == (-X[i, 0, k] if j == 3 else old)
        assert sliced[i, j, k] == (-X[i, j // 2, k] if j in (1, 3) else old)


def test_whole_copies():
    assert copies.copy(X, None).tolist() == X.tolist()
    assert copies.copy(X[0, :2], np.array([[7.0], [8.0]])).tolist() == [[7, 7, 7], [8, 8, 8]]
    assert copies.fill(np.zeros(2, np.int64), 2**53 + 1).tolist() == [2**53 + 1] * 2
    assert copies.item(X[1:, 4:, 2:]).tolist() == 29


@pytest.mark.parametrize(
    ("outcome", "call"),
    [
        (Invalid, lambda: copies.as_strided(X, (2, 2), (15, 15), 0)),
        (Invalid, lambda: copies.as_strided(X, (5,), (2**62,), 0)),  # whose last place wraps around to 0
        (Unspecified, lambda: copies.as_strided(X, (2,), (-1,), 1)),
        (Invalid, lambda: copies.select_scatter(X, X[:, 0], 1, 5)),
        (Unspecified, lambda: copies.slice_scatter(X, X[:, :1], 1, 0, 2, 1)),
        (Invalid, lambda: copies.copy(X, np.ones(2))),
    ],
)
def test_calls_with_no_one_answer(outcome, call):
    with pytest.raises(outcome):
        call()
