"""The creation references against exact fractions and loops."""

from fractions import Fraction

import numpy as np
import pytest

from opconform import Unspecified
from opconform.reference import creation


def test_astype_is_open_exactly_outside_the_integers():
    result = creation.astype(np.array([-128.9, 127.9, -129.0, 128.0, np.nan, np.inf]), "int8")
    assert result.value[:2].tolist() == [-128, 127]
    assert result.open.tolist() == [False, False, True, True, True, True]
    assert creation.astype(np.array([2.0**63 - 1024, 2.0**63]), "int64").open.tolist() == [False, True]


def test_astype_wraps_integers_and_reads_both_complex_parts():
    assert creation.astype(np.array([-1, 300]), "uint8").tolist() == [255, 44]
    assert creation.astype(np.array([0j, 1j]), "bool").tolist() == [False, True]
    with pytest.raises(Unspecified):
        creation.astype(np.array([1j]), "float32")


def test_full_keeps_every_digit():
    assert creation.full((2, 1), 2**53 + 1, "int64").tolist() == [[2**53 + 1]] * 2


@pytest.mark.parametrize(("start", "stop", "step"), [(0, 1.05, 0.1), (3, -2, -0.75), (2, 2, 1), (2, 1, 1)])
def test_arange_matches_counting_in_fractions(start, stop, step):
    right, at = [], Fraction(start)
    while (stop - at) * step > 0:
        right.append(float(at))
        at += Fraction(step)
    assert creation.arange(start, stop, step, "float64").value.tolist() == right


@pytest.mark.parametrize("endpoint", [True, False])
@pytest.mark.parametrize("num", [0, 2, 7])
def test_linspace_matches_fractions(num, endpoint):
    right = [float(2 + Fraction(9 * index, num - endpoint)) for index in range(num)]
    np.testing.assert_allclose(creation.linspace(2, 11, num, endpoint, "float64").value, right, rtol=4e-16)


@pytest.mark.parametrize("k", [-2, 0, 1, 9])
def test_eye_matches_a_loop(k):
    assert creation.eye(3, 4, k, "int8").tolist() == [[int(j - i == k) for j in range(4)] for i in range(3)]


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_quantization_matches_a_loop(axis):
    x = np.arange(-13, 14).reshape(3, 3, 3) * 7.0
    scale, zero_point = np.array([0.25, 2, 3]), np.int8([-5, 0, 100])
    levels = creation.quantize_linear(x, scale, zero_point, axis, "float32").value
    restored = creation.dequantize_linear(levels, scale, zero_point, axis)
    for index in np.ndindex(x.shape):
        step, zero = float(scale[index[axis]]), int(zero_point[index[axis]])
        level = min(max(round(float(x[index]) / step) + zero, -128), 127)
        assert (levels[index], restored[index]) == (level, (level - zero) * step)
