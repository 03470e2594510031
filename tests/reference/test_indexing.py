"""The indexing ops against loops over single elements."""

import math
import statistics

import numpy as np
import pytest

from opconform import Invalid, Unspecified
from opconform.judge.answer import as_expected
from opconform.reference import indexing

RNG = np.random.default_rng(0)
X = RNG.normal(size=(2, 5, 3))
INDICES = RNG.integers(0, 5, (2, 4, 3))
UPDATES = RNG.normal(size=INDICES.shape)
FOLDS = {"sum": math.fsum, "prod": math.prod, "mean": statistics.fmean, "amax": max, "amin": min}


def test_gathers():
    along, taken = indexing.take_along_axis(X, -2, INDICES), indexing.take(X, 1, INDICES[0, :, 0] - 5)
    for i, j, k in np.ndindex(INDICES.shape):
        assert along[i, j, k] == X[i, INDICES[i, j, k], k]
        assert taken[i, j, k] == X[i, INDICES[0, j, 0], k]
    assert indexing.gather_nd(X, np.array([[[1, 4]], [[0, 2]]])).tolist() == [[X[1, 4].tolist()], [X[0, 2].tolist()]]
    assert indexing.embedding(X[0], np.array([[4], [1]])).tolist() == [[X[0, 4].tolist()], [X[0, 1].tolist()]]


@pytest.mark.parametrize("include_self", [True, False])
@pytest.mark.parametrize("reduce", FOLDS)
def test_scatter_reduce(reduce, include_self):
    out = as_expected(indexing.scatter_reduce(X, 1, INDICES, UPDATES, reduce, include_self, "float64")).value
    for (i, j, k), old in np.ndenumerate(X):
        terms = [UPDATES[i, n, k] for n in range(4) if INDICES[i, n, k] == j]
        assert out[i, j, k] == pytest.approx(FOLDS[reduce]([old, *terms] if include_self else terms or [old]))


def test_any_update_of_a_repeated_index_may_win():
    answer = indexing.scatter(np.zeros(3), 0, np.array([0, 1, 1, 2, 2, 2]), np.arange(1.0, 7))
    assert [answer.value[:2].tolist(), answer.also[0][:2].tolist()] == [[1, 3], [1, 2]]
    assert answer.open.tolist() == [False, False, True]


def test_index_put_adds_slices_and_wraps_integers():
    x, values = np.array([[1, 2], [100, 4]], np.int8), np.array([[20, 1], [20, 1]], np.int8)
    assert indexing.index_put(x, np.array([[1], [1]]), values, True, "int8").tolist() == [[1, 2], [-116, 6]]


def test_masks_and_coordinates():
    mask = X[0] > 0
    chosen = [at for at in np.ndindex(X.shape) if mask[at[1:]]]
    assert indexing.masked_select(X, mask).tolist() == [X[at] for at in chosen]
    assert indexing.nonzero(X * mask).tolist() == [list(at) for at in chosen]
    assert all(y == (7 if at in chosen else X[at]) for at, y in np.ndenumerate(indexing.masked_fill(X, mask, 7.0)))
    assert all(y == (INDICES[at[:-1]] == at[-1]) for at, y in np.ndenumerate(indexing.one_hot(INDICES, 6)))


def test_scale_sub_region():
    out = indexing.scale_sub_region(X[None], np.array([[2.0, 2, 1, 4, 2, 3]]), 3.0)[0]
    assert all(y == X[c, h, w] * (3 if c == 1 and h < 4 and w > 0 else 1) for (c, h, w), y in np.ndenumerate(out))


@pytest.mark.parametrize(("index", "outcome"), [(2, Unspecified), (-3, Unspecified), (1.0, Invalid)])
def test_bad_indices(index, outcome):
    with pytest.raises(outcome):
        indexing.take(X, 0, np.array([index]))


def test_index_add():
    indices = INDICES[0, :, 0]
    for (i, j, k), got in np.ndenumerate(indexing.index_add(X, -2, indices, UPDATES, "float64", alpha=3).value):
        assert got == pytest.approx(X[i, j, k] + 3 * math.fsum(UPDATES[i, n, k] for n in range(4) if indices[n] == j))


def test_masked_scatter():
    mask, source = X[0] > 0, iter(UPDATES.T.flat)
    right = [next(source) if mask[at[1:]] else old for at, old in np.ndenumerate(X)]
    assert indexing.masked_scatter(X, mask, UPDATES.T).ravel().tolist() == right
    with pytest.raises(Invalid):
        indexing.masked_scatter(np.zeros(2), np.ones(2, bool), np.ones(1))
