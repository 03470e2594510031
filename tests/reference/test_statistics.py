"""Quantiles and histograms against NumPy's and the standard library's."""

import statistics as standard

import numpy as np
import pytest

from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.reference import statistics
from opconform.spec.catalog import Catalog

X = np.random.default_rng(0).normal(size=(3, 8, 5))


def is_right(op, got, **args):
    return not judge_outputs(solve(Catalog()[op], args, "float32"), [np.array(got, "float32")]).problems


def test_medians():
    lower, mean = (statistics.median(X, 1, False, "float64", midpoint) for midpoint in (False, True))
    for i, k in np.ndindex(3, 5):
        assert lower.value[i, k] == standard.median_low(X[i, :, k])
        assert mean.value[i, k] == standard.median(X[i, :, k])
    assert np.isnan(statistics.median(np.array([1, np.nan, 2, 3]), None, False, "float64").value)


@pytest.mark.parametrize("interpolation", statistics.INTERPOLATIONS)
@pytest.mark.parametrize(("q", "axis", "keepdims"), [(0.3, None, True), ((1.0, 0.1, 0.0, 0.75), -2, False)])
def test_quantiles(q, axis, keepdims, interpolation):
    right = np.quantile(X, q, axis, method=interpolation, keepdims=keepdims)
    got = statistics.quantile(X, q, axis, keepdims, interpolation, "float64").value
    np.testing.assert_allclose(got, right, atol=1e-13, strict=True)


@pytest.mark.parametrize(("q", "right"), [(0.9, [8, 9]), (0.5, [5]), (0.85, [8])])
def test_only_a_rounded_position_may_pass_an_element(q, right):
    args = {"x": np.arange(11, dtype="float32"), "q": q, "axis": 0, "keepdims": False, "interpolation": "lower"}
    assert [got for got in range(11) if is_right("quantile", got, **args)] == right


def test_histogram():
    (counts,) = statistics.histogram(np.append(X, [np.nan, np.inf, 2]), 7, -1.5, 2.0, "float64").example
    assert counts.tolist() == np.histogram(np.append(X, 2), 7, (-1.5, 2))[0].tolist()


@pytest.mark.parametrize(
    ("x", "bins", "counts", "passes"),
    [
        (1 / 3, 3, [1, 0, 0], True),
        (1 / 3, 3, [0, 1, 0], True),
        (1 / 3, 3, [1, 1, 0], False),
        (0.34, 3, [1, 0, 0], False),
        (0.5, 2, [1, 0], False),
    ],
)
def test_an_element_at_a_rounded_edge_counts_once_on_either_side(x, bins, counts, passes):
    assert is_right("histogram", counts, x=np.array([x], "float32"), bins=bins, min=0.0, max=1.0) == passes
