"""The creation references against exact fractions and loops."""

from fractions import Fraction

import numpy as np
import pytest

from opconform import Invalid, Unspecified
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


def test_a_constant_takes_only_the_shape_of_x():
    x = np.array([[np.nan, -0.5]])
    assert creation.ones((1, 2), "int8").tolist() == creation.ones_like(x, "float32", "int8").tolist() == [[1, 1]]
    for zeros in (creation.zeros((1, 2), "float16"), creation.zeros_like(x, "float16")):
        assert zeros.tolist() == [[0, 0]] and not np.signbit(zeros).any()
    assert creation.full_like(x, 2**53 + 1, "float16", "int64").tolist() == [[2**53 + 1] * 2]


@pytest.mark.parametrize(("value", "dtype"), [(0.5, "int32"), (256, "uint8"), (1j, "float32"), (7e4, "float16")])
def test_a_number_that_the_dtype_cannot_hold_is_unspecified(value, dtype):
    with pytest.raises(Unspecified):
        creation.full_like(np.ones(2), value, dtype)
    with pytest.raises(Unspecified):
        creation.asarray(None, dtype, dtype, numbers=(value,))


def test_asarray_keeps_every_digit_and_refuses_a_ragged_sequence():
    assert creation.asarray(None, "uint64", "uint64", numbers=((2**64 - 1,), (1,))).tolist() == [[2**64 - 1], [1]]
    assert creation.asarray(np.uint8([255]), "int16", "uint8").tolist() == [255]
    with pytest.raises(Invalid):
        creation.asarray(None, "int8", "int8", numbers=((1, 2), (3,)))


@pytest.mark.parametrize(
    ("dtype", "wider"),
    [("bool", ""), ("int32", "int64"), ("uint32", "int64 uint64"), ("float64", "complex128"), ("complex128", "")],
)
def test_asarray_converts_only_as_promotion_would(dtype, wider):
    assert set(creation.promotions_of(dtype)) == {dtype, *wider.split()}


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


def test_a_16_bit_tie_may_be_broken_by_a_reciprocal_in_float32():
    x, scale = np.float16([1.1074219]), np.float16(0.24609375)
    in_float32 = np.rint(x.astype(np.float32) * np.float32(1 / float(scale)))
    expected = creation.quantize_linear(x.astype(float), np.array(scale, float), np.int8(0), None, "float16")
    assert (expected.value[0], in_float32[0]) == (4, 5)
    assert {int(other[0]) for other in expected.also} == {4, 5}
