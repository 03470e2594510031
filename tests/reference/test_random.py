"""The laws of the random ops, against SciPy's distributions and against counting."""

import itertools

import numpy as np
import pytest
from scipy import stats

from opconform.reference import random

SHAPE = (50,)


@pytest.mark.parametrize(
    ("law", "theirs"),
    [
        (random.uniform(SHAPE, 2.0, 5.0, "float64"), stats.uniform(2, 3)),
        (random.normal(SHAPE, -1.5, 3.0, "float64"), stats.norm(-1.5, 3)),
        (random.truncated_normal(SHAPE, 1.0, 2.0, 2.0, 7.0, "float64"), stats.truncnorm(0.5, 3, 1, 2)),
        (random.exponential(SHAPE, 4.0, "float64"), stats.expon(0, 0.25)),
        (random.randint(SHAPE, -3, 7, "int32"), stats.randint(-3, 7)),
        (random.randint(SHAPE, -3, 10**6, "int32"), stats.randint(-3, 10**6)),
        (random.bernoulli(np.zeros(SHAPE), 0.25, "float32"), stats.bernoulli(0.25)),
    ],
    ids=lambda each: type(each).__name__,
)
def test_the_probability_of_each_cut(law, theirs):
    scores = next(law.scores(law.example()[None]))
    right = theirs.cdf(scores.cuts * 1.0)
    assert np.all((scores.low <= right) & (right <= scores.high))
    assert np.max(scores.high - scores.low) < 1e-6
    assert not law.impossible(theirs.rvs((9, *SHAPE), random_state=0)).any()


def test_the_ends_of_a_range():
    assert random.uniform((3,), 0.0, 1.0, "bfloat16").impossible(np.array([0, 1 - 2**-8, 1])).tolist() == [0, 0, 1]
    assert random.randint((4,), -3, 7, "int8").impossible(np.array([-4, -3, 6, 7])).tolist() == [1, 0, 0, 1]
    assert random.normal((3,), 0.0, 1.0, "float32").impossible(np.array([7, np.inf, np.nan])).tolist() == [0, 1, 1]


def test_dropout_keeps_a_scaled_element_or_none():
    law = random.dropout(np.full(4, 3.0), 0.25, True, "float32")
    assert law.impossible(np.array([0, 4, 3, 4.00001])).tolist() == [0, 0, 1, 1]
    assert next(law.scores(law.example()[None])).low == pytest.approx(0.25, abs=1e-6)
    assert random.dropout(np.ones(2), 0.5, True, "bfloat16").impossible(np.array([2, 2 + 2**-6])).tolist() == [0, 1]


@pytest.mark.parametrize("n", [1, 2, 5, 16, 37])
def test_the_ranks_in_a_permutation(n):
    sample = np.array([np.random.default_rng(seed).permutation(n) for seed in range(4)])
    scores, _ = random.randperm(n, "int64").scores(sample)
    ranks = [[np.sum(row[at:] < row[at]) for at in range(n)] for row in sample]
    assert np.floor(scores.values * np.arange(n, 0, -1)).tolist() == ranks


def test_the_share_of_permutations_that_move_every_element():
    every = np.array([*itertools.permutations(range(5))])
    _, scores = random.randperm(5, "int64").scores(every)
    assert scores.low <= 44 / 120 <= scores.high and np.sum(~scores.values) == 44


@pytest.mark.parametrize("replacement", [False, True])
def test_each_draw_of_multinomial_has_its_own_step(replacement):
    weights = np.array([1e9, 2, 0, 1, 4])
    for drawn in itertools.permutations([0, 1, 3, 4], 3):
        scores = next(random.multinomial(weights, 3, replacement, "float64").scores(np.array([drawn])))
        left = weights.copy()
        for place, score in zip(drawn, scores.values[0], strict=True):
            assert left[:place].sum() / left.sum() <= score <= left[: place + 1].sum() / left.sum()
            left[place] *= replacement
    impossible = random.multinomial(weights, 4, replacement, "float64").impossible(np.array([[0, 0, 2, 5]]))
    assert impossible.tolist() == [[0, not replacement, 1, 1]]
