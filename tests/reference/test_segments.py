"""Reductions over groups of rows against loops."""

import math
import statistics

import numpy as np
import pytest

from opconform import Unspecified
from opconform.judge.answer import as_expected
from opconform.reference import segments

RNG = np.random.default_rng(0)
TABLE, INDICES, SCALES = RNG.normal(size=(5, 3)), np.array([4, 1, 1, 0, 4, 2, 4]), RNG.normal(size=7)
BAGS = [range(4), range(4, 4), range(4, 6), range(6, 7)]
FOLDS = {"sum": math.fsum, "mean": statistics.fmean, "max": max}


@pytest.mark.parametrize("padding", [None, -1])
@pytest.mark.parametrize(("mode", "scales"), [("sum", None), ("sum", SCALES), ("mean", None), ("max", None)])
def test_embedding_bag(mode, scales, padding):
    offsets = np.array([bag.start for bag in BAGS])
    out = as_expected(segments.embedding_bag(TABLE, INDICES, offsets, mode, scales, "float64", padding)).value
    for (bag, column), got in np.ndenumerate(out):
        places = [at for at in BAGS[bag] if padding is None or INDICES[at] != 4]
        terms = [TABLE[INDICES[at], column] * (1 if scales is None else scales[at]) for at in places]
        assert got == pytest.approx(FOLDS[mode](terms or [0]))


def test_segment_sum():
    ids = np.array([3, 0, 3, 1, 3])
    for (segment, column), got in np.ndenumerate(segments.segment_sum(TABLE, ids, 5, "float64").value):
        assert got == pytest.approx(math.fsum(TABLE[row, column] for row in range(5) if ids[row] == segment))
    with pytest.raises(Unspecified):
        segments.segment_sum(TABLE, ids, 4, "float64", is_sorted=True)
