"""The reductions against Python's own arithmetic, SciPy and mpmath, one lane at a time."""

import math
import statistics

import mpmath
import numpy as np
import pytest
import scipy.special

from opconform import Unspecified
from opconform.judge.answer import as_expected
from opconform.judge.target import Target
from opconform.reference import reduction
from opconform.spec.model import Accuracy

X = np.random.default_rng(0).normal(0, 2, (3, 4, 5))
X[0, 1] = X[2, 0, 3] = 0
F64 = {"input_dtype": "float64"}
LANES = [
    (reduction.sum, {}, math.fsum),
    (reduction.mean, {}, statistics.fmean),
    (reduction.prod, F64, math.prod),
    (reduction.max, {}, max),
    (reduction.min, {}, min),
    (reduction.any, {}, any),
    (reduction.all, {}, all),
    (reduction.count_nonzero, {}, lambda lane: len(lane) - lane.count(0)),
    (reduction.var, F64 | {"correction": 0}, statistics.pvariance),
    (reduction.var, F64 | {"correction": 1}, statistics.variance),
    (reduction.std, F64 | {"correction": 1}, statistics.stdev),
    (reduction.logsumexp, {}, lambda lane: mpmath.log(mpmath.fsum(map(mpmath.exp, lane)))),
    (reduction.vector_norm, F64 | {"ord": 2}, lambda lane: math.hypot(*lane)),
    (reduction.vector_norm, F64 | {"ord": 3}, lambda lane: mpmath.norm(lane, 3)),
    (reduction.vector_norm, F64 | {"ord": 0}, lambda lane: len(lane) - lane.count(0)),
    (reduction.vector_norm, F64 | {"ord": math.inf}, lambda lane: max(map(abs, lane))),
    (reduction.vector_norm, F64 | {"ord": -math.inf}, lambda lane: min(map(abs, lane))),
]


def value(answer):
    return as_expected(answer).value


def accepts(expected, got):
    target = Target(as_expected(expected), "float32", Accuracy(kind="accumulated", ulp=4))
    return target.compare(np.asarray(got, np.float32)).wrong is None


@pytest.mark.parametrize(("op", "attributes", "of_lane"), LANES)
def test_reduces_each_lane(op, attributes, of_lane):
    rows = [[float(of_lane(row)) for row in plane] for plane in X.tolist()]
    np.testing.assert_allclose(value(op(X, -1, False, **attributes)), rows, rtol=1e-13)
    outer = [[[float(of_lane(X[:, j].ravel().tolist()))] for j in range(4)]]
    np.testing.assert_allclose(value(op(X, (0, -1), True, **attributes)), outer, rtol=1e-13)
    assert value(op(X, None, False, **attributes)) == pytest.approx(float(of_lane(X.ravel().tolist())), rel=1e-13)


@pytest.mark.parametrize(
    ("op", "attributes", "of_prefix"),
    [
        (reduction.cumulative_sum, {}, math.fsum),
        (reduction.cumulative_prod, F64, math.prod),
        (reduction.logcumsumexp, {}, scipy.special.logsumexp),
    ],
)
def test_running_ops_reduce_each_prefix(op, attributes, of_prefix):
    prefixes = [[of_prefix(X[0, : i + 1, j]) for j in range(5)] for i in range(4)]
    np.testing.assert_allclose(value(op(X[0], 0, **attributes)), prefixes, rtol=1e-13)


@pytest.mark.parametrize(("op", "extreme"), [(reduction.argmax, max), (reduction.argmin, min)])
def test_position_is_the_first_and_open_beside_nan(op, extreme):
    rows = np.rint(X[1]).tolist()
    assert op(np.array(rows), 1, False).value.tolist() == [row.index(extreme(row)) for row in rows]
    assert op(np.array([[1, np.nan], [1, 2]]), 1, False).open.tolist() == [True, False]
    with pytest.raises(Unspecified):
        op(np.zeros((2, 0)), 1, False)


def test_product_is_open_only_where_an_order_leaves_the_range():
    x = np.array([[1e30, 1e-30, 1e30], [1e-30, 1e30, 1e-30], [1e30, 1e30, np.nan], [1e30, 1e-30, 2]])
    assert reduction.prod(x, 1, False, "float32").open.tolist() == [True, True, False, False]
    assert not reduction.prod(x, 1, False, "float64").open.any()


@pytest.mark.parametrize(("op", "finish"), [(reduction.var, np.positive), (reduction.std, np.sqrt)])
def test_variance_bound_admits_welford_and_not_one_pass(op, finish):
    x = (100 + np.random.default_rng(1).normal(size=(5, 200))).astype(np.float32)
    expected = op(x.astype(float), 0, False, 0, "float32")
    mean = squares = np.zeros(200, np.float32)
    for count, row in enumerate(x, 1):
        step = row - mean
        mean = mean + step / count
        squares = squares + step * (row - mean)
    assert accepts(expected, finish(squares / 5))
    assert accepts(expected, finish(x.var(0)))
    assert not accepts(expected, finish(np.mean(x * x, 0) - x.mean(0) ** 2))


@pytest.mark.parametrize(("op", "attributes", "_"), [lane for lane in LANES if lane[0].__name__ not in ("any", "all")])
def test_thirty_ulp_show(op, attributes, _):
    attributes = {key: "float32" if key == "input_dtype" else given for key, given in attributes.items()}
    expected = op(np.array([1.0, 2.0, 7.0]), None, False, **attributes)
    right = np.float32(value(expected))
    assert accepts(expected, right)
    assert not accepts(expected, right + 30 * np.spacing(right))


def test_nansum_passes_over_nan_and_not_over_infinity():
    x = np.array([[0.5, np.nan, -3], [np.nan, np.inf, 1]])
    assert reduction.nansum(x, 1, False).value.tolist() == [-2.5, np.inf]
    assert reduction.nansum(x, 0, True).magnitude.tolist() == [[0.5, np.inf, 4]]
