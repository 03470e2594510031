"""Extremes along an axis against Python's own."""

from itertools import accumulate

import numpy as np
import pytest

from opconform.reference import extremes

X = np.random.default_rng(0).integers(-2, 3, (6, 4))


@pytest.mark.parametrize("pick", [max, min])
def test_of_lanes_with_ties(pick):
    values, indices = getattr(extremes, f"{pick.__name__}_with_index")(X, -2, False)
    running = getattr(extremes, f"cumulative_{pick.__name__}")(X, 0)
    for column, lane in enumerate(X.T.tolist()):
        assert (values[column], indices.value[column]) == (pick(lane), lane.index(pick(lane)))
        assert running[:, column].tolist() == list(accumulate(lane, pick))


def test_a_nan_wins():
    x = np.array([1, np.nan, 9, np.nan])
    value, index = extremes.max_with_index(x, 0, False)
    assert np.isnan(value) and [index.value, *index.also] == [1, 3]
    assert np.isnan(extremes.cumulative_min(x, 0)).tolist() == [False, True, True, True]
