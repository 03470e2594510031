"""What the keywords of the stock ops mean, against plain Python."""

import bisect
from collections import Counter

import numpy as np
import pytest

from opconform import Invalid, Unspecified
from opconform.reference import indexing, shape, sorting

ROWS = np.random.default_rng(0).integers(0, 2, (9, 3)).astype(float)


def holds(answer, *outputs):
    return all(np.array_equal(actual, right) for _, actual, right in answer.claims(*map(np.array, outputs)))


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_unique_slices_may_come_in_any_order(axis):
    x = ROWS if axis == 0 else ROWS.T
    counts = Counter(map(tuple, ROWS))  # in the order of their first occurrence
    inverse = [list(counts).index(tuple(row)) for row in ROWS]
    values = np.moveaxis(np.array(list(counts)), 0, axis)
    answer = sorting.unique(x, axis=axis)
    assert holds(answer, values, inverse, list(counts.values()))
    assert holds(answer, *answer.example)
    assert not holds(answer, np.flip(values, axis), inverse, list(counts.values()))
    assert not holds(answer, values, inverse, [count + 1 for count in counts.values()])


@pytest.mark.parametrize(("given", "right"), [((0, 0), (0, 0)), ((0, 3), (0, 3)), ((3, 0), (1, 0))])
def test_unique_rows_of_an_empty_matrix(given, right):
    values, inverse, counts = sorting.unique(np.zeros(given), axis=0).example
    assert (values.shape, inverse.shape, counts.tolist()) == (right, given[:1], [3] * right[0])


def test_unique_reads_a_matrix_only_if_it_may_flatten_it():
    assert holds(sorting.unique(np.array([[2, 1], [2, 2]]), may_flatten=True), [2, 1], [[0, 1], [0, 0]], [3, 1])
    with pytest.raises(Unspecified):
        sorting.unique(ROWS)


@pytest.mark.parametrize("padding_idx", [1, -2])
def test_the_padding_row_does_not_reach_the_value(padding_idx):
    found = indexing.embedding(np.array([[1.0], [2.0], [3.0]]), np.array([1, 2, 1]), padding_idx)
    assert (found.value.tolist(), found.also[0].tolist()) == ([[0], [3], [0]], [[2], [3], [2]])


def test_the_padding_row_excuses_no_index():
    with pytest.raises(Unspecified):
        indexing.embedding(np.ones((3, 2)), np.array([3]), padding_idx=0)


@pytest.mark.parametrize("dtype", ["int8", "int64"])
def test_take_wraps_and_clips(dtype):
    indices = [np.iinfo(dtype).min, -8, -1, 0, 6, 7, np.iinfo(dtype).max]
    x, given = np.arange(7), np.array(indices, dtype)
    assert indexing.take(x, 0, given, "wrap").tolist() == [index % 7 for index in indices]
    assert indexing.take(x, 0, given, "clip").tolist() == [min(max(index, 0), 6) for index in indices]


def test_a_sorter_orders_the_sequence():
    sequence, values = np.array([5.0, 1, 3, 3]), np.arange(7.0)
    found = sorting.searchsorted(sequence, values, "right", np.array([1, 3, 2, 0]))
    assert found.value.tolist() == [bisect.bisect_right(sorted(sequence), value) for value in values]
    with pytest.raises(Unspecified):
        sorting.searchsorted(sequence, values, "right", np.arange(4))


def test_a_length_cuts_or_fills_the_bins():
    x, weights = np.array([0, 4, 1, 1]), np.array([1.0, 2, 4, 8])
    assert sorting.bincount(x, weights, 0, "float32", length=2).value.tolist() == [1, 12]
    assert sorting.bincount(x, None, 0, "int32", length=6).tolist() == [1, 2, 0, 0, 1, 0]


def test_a_size_cuts_the_coordinates():
    assert indexing.nonzero(np.array([0, 1, 1, 1]), size=2).tolist() == [[1], [2]]
    assert indexing.nonzero(np.zeros((0, 2)), size=1).tolist() == [[-1, -1]]


def test_a_wrong_output_size_is_open():
    with pytest.raises(Unspecified):
        shape.repeat(ROWS, 2, 1, output_size=5)


@pytest.mark.parametrize(
    "call",
    [
        lambda: sorting.unique(ROWS, axis=2),
        lambda: indexing.embedding(ROWS, np.array([0]), padding_idx=9),
        lambda: indexing.embedding(ROWS, np.array([0]), padding_idx=-10),
        lambda: indexing.take(ROWS, 0, np.array([0]), "bounce"),
        lambda: indexing.one_hot(np.array([0]), 2, axis=2),
        lambda: indexing.nonzero(ROWS, size=-1),
        lambda: sorting.searchsorted(ROWS[0], ROWS[0], "left", np.arange(2)),
        lambda: sorting.bincount(np.array([0]), None, 0, "int32", length=-1),
        lambda: shape.repeat(ROWS, 2, 0, output_size=-2),
    ],
)
def test_an_invalid_keyword_is_refused(call):
    with pytest.raises(Invalid):
        call()
