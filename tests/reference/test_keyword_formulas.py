"""The keywords that change an op's formula, against plain Python and values worked out by hand."""

import math
from fractions import Fraction

import numpy as np
import pytest

from opconform import Invalid, Unspecified
from opconform.reference import keywords, loss, resampling
from opconform.reference.departures.keywords import mean_scaled_by_the_kernel

RNG = np.random.default_rng(0)


def test_alpha_scales_y_alone():
    x, y = np.array([1.0, 2]), np.array([10.0, 20])
    assert keywords.add(x, y, -0.5, "float32").value.tolist() == [-4, -8]
    assert keywords.subtract(x, y, 3.0, "float32").value.tolist() == [-29, -58]


def test_alpha_wraps_integers():
    assert keywords.subtract(np.uint8([1, 200]), np.uint8([1, 100]), 3, "uint8").tolist() == [254, 156]


def test_a_product_with_alpha_that_overflows_is_open():
    assert keywords.add(np.array([-6e4, 1]), np.array([3e4, 1]), 3.0, "float16").open.tolist() == [True, False]


@pytest.mark.parametrize(("mode", "whole"), [("trunc", math.trunc), ("floor", math.floor)])
@pytest.mark.parametrize("dtype", ["int64", "float64"])
def test_rounding_modes(mode, whole, dtype):
    pairs = [(x, y) for x in (-7, -6, -1, 0, 1, 6, 7) for y in (-3, -2, 2, 3)]
    pairs += [(2**62 + 1, -2), (-(2**63), 3)] * (dtype == "int64")
    x, y = np.array(pairs, dtype).T
    assert keywords.rounded_divide(x, y, mode, dtype).value.tolist() == [whole(Fraction(*pair)) for pair in pairs]


@pytest.mark.parametrize("decimals", [-1, 1, 3])
def test_decimals(decimals):
    x = RNG.normal(0, 30, 50)
    assert keywords.round(x, decimals, "float64").value == pytest.approx([round(each, decimals) for each in x.tolist()])


def test_only_an_inexact_tie_may_go_either_way():
    found = keywords.round(np.array([0.25, float(np.float32(0.35))]), 1, "float32")
    assert [set(values) for values in zip(found.value, *found.also, strict=True)] == [{0.2}, {0.3, 0.4}]


@pytest.mark.parametrize(("transposed", "right"), [("a", [[26, 30], [38, 44]]), ("b", [[17, 23], [39, 53]])])
def test_transposed(transposed, right):
    assert keywords.matmul(np.array([[1, 2], [3, 4]]), np.array([[5, 6], [7, 8]]), transposed).tolist() == right


def test_a_divisor_holds_beside_padding():
    call = {"x": np.array([[[[2.0, 4]]]]), "kernel": (1, 2), "stride": (1, 1), "padding": (0, 1), "ceil_mode": False}
    call |= {"count_include_pad": False, "divisor": 4}
    assert keywords.avg_pool(**call).value.ravel().tolist() == [0.5, 1.5, 1]
    assert mean_scaled_by_the_kernel(**call).value.ravel().tolist() == [1, 1.5, 2]


@pytest.mark.parametrize("smoothing", [0.0, 0.125])
def test_certain_probabilities_are_labels(smoothing):
    logits, target, weight = RNG.normal(0, 2, (4, 3)), np.array([0, 2, 1, 2]), np.array([0.5, 1, 3])
    soft = keywords.cross_entropy(logits, None, weight, -100, "none", smoothing, np.eye(3)[target], "float64")
    hard = loss.cross_entropy(logits, target, weight, -100, "none", smoothing, "float64")
    assert soft.value == pytest.approx(hard.value)


def test_the_mean_beside_probabilities_divides_by_the_samples():
    shares, weight = np.array([[0.25, 0.75], [1, 0]]), np.array([4.0, 2])
    found = keywords.cross_entropy(np.zeros((2, 2)), None, weight, -100, "mean", 0.0, shares, "float64")
    assert found.value == pytest.approx((2.5 + 4) / 2 * math.log(2))


def test_antialias_weighs_every_element():
    found = keywords.resize_bilinear(np.array([[[[100.0, 2, 4, 100]]]]), (1, 1), False, True, "float64")
    assert found.value.item() == pytest.approx((5 * 200 + 7 * 6) / 24)


def test_antialias_changes_no_enlargement():
    x = RNG.normal(0, 2, (1, 2, 3, 4))
    plain = resampling.resize_bilinear(x, (7, 9), False, "float64")
    assert keywords.resize_bilinear(x, (7, 9), False, True, "float64").value == pytest.approx(plain.value)


def test_calls_that_have_no_answer():
    x = np.ones((1, 1, 2, 2))
    with pytest.raises(Invalid):
        keywords.rounded_divide(x, x, "nearest", "float32")
    with pytest.raises(Invalid):
        keywords.avg_pool(x, (2, 2), (1, 1), (0, 0), False, False, 0)
    with pytest.raises(Unspecified):
        keywords.cross_entropy(x[0, 0], None, None, -100, "sum", 0.0, x[0, 0], "float32")
