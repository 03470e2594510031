import math

import numpy as np
import pytest

from opconform import Rounded, dtypes
from opconform.reference import quantized
from opconform.reference.derivatives import quantized as derivatives

RNG = np.random.default_rng


def test_int8_matmul_is_exact_past_float32():
    a, b = np.full((1, 1025), 255, np.uint8), np.full((1025, 1), -127, np.int8)
    assert quantized.int8_matmul(a, b).value.tolist() == [[-1025 * 255 * 127]]


def test_scaled_matmul_agrees_with_loops_and_small_integers_are_exact_beside_powers_of_two():
    a, b = RNG(0).integers(-3, 4, (2, 4096)) * 1.0, RNG(1).integers(-3, 4, (4096, 3)) * 1.0
    rows, columns, bias = np.array([[0.25], [2]]), np.array([[1, 0.5, 4]]), np.array([1.0, 2, 3])
    got = quantized.scaled_matmul(a, b, rows, columns, bias, "bfloat16")
    for i, j in np.ndindex(2, 3):
        assert got.value[i, j] == pytest.approx(math.fsum(a[i] * b[:, j]) * rows[i, 0] * columns[0, j] + bias[j])
    assert np.all(got.magnitude * got.roundings <= 2 * (np.abs(got.value) + 2 * bias) + 1e-9)


@pytest.mark.parametrize("zero_points", [None, np.uint8([[0, 15], [3, 8]])])
def test_int4_weights_agree_with_loops(zero_points):
    x, weight, scales = RNG(0).normal(size=(1, 64)), RNG(1).integers(0, 256, (2, 32), np.uint8), RNG(2).random((2, 2))
    zeros = [[8, 8], [8, 8]] if zero_points is None else zero_points.tolist()
    right = [
        sum(
            x[0, k] * (divmod(int(weight[n, k // 2]), 16)[1 - k % 2] - zeros[n][k // 32]) * scales[n, k // 32]
            for k in range(64)
        )
        for n in range(2)
    ]
    np.testing.assert_allclose(quantized.int4_weight_matmul(x, weight, scales, zero_points, "float32").value[0], right)


@pytest.mark.parametrize(
    ("dtype", "largest", "floor", "ceil"),
    [
        ("float4_e2m1fn", 4, 0, 0),
        ("float4_e2m1fn", 6, 0, 0),
        ("float4_e2m1fn", 6.5, 0, 1),
        ("float4_e2m1fn", 4 - 2.0**-22, -1, 0),
        ("float8_e4m3fn", 1, -8, -8),
        ("float8_e4m3fn", 449, 0, 1),
        ("float8_e5m2", 2.0**-20, -35, -35),
    ],
)
def test_the_scale_of_a_block(dtype, largest, floor, ceil):
    x = np.zeros((1, 32))
    x[0, 31] = -largest
    for rounding, exponent in (("floor", floor), ("ceil", ceil)):
        elements, scales = quantized.quantize_mx(x, dtype, rounding)
        assert scales.value.tolist() == [[127 + exponent]]
        assert elements.value[0, 31] == -min(largest / 2.0**exponent, dtypes.row(dtype).max)
        assert not np.any(scales.open)


def test_microscaled_values_and_products_agree_with_the_dtype_of_the_scales():
    a, b = RNG(0).integers(-3, 4, (2, 2, 64)) * 1.0
    scale_a, scale_b = np.uint8([[125, 128], [127, 255]]), np.uint8([[127, 126], [128, 128]])
    left, right = (
        x * np.repeat(s.view("float8_e8m0fnu").astype(float), 32, 1) for x, s in ((a, scale_a), (b, scale_b))
    )
    np.testing.assert_array_equal(quantized.dequantize_mx(a, scale_a, "float32").value, left)
    product = quantized.mx_matmul(a, b, scale_a, scale_b, "float32")
    np.testing.assert_array_equal(product.value, left @ right.T)
    assert not product.magnitude[0].any()


def test_fake_quantize_passes_the_gradient_where_it_does_not_clip():
    x, scale, zero_point = np.array([[-4.8, -4.7, 0.75], [12, 13, 15]]), np.array([0.5, 2]), np.int32([1, 1])
    assert quantized.fake_quantize(x, scale, zero_point, 0, -8, 7).value.tolist() == [[-4.5, -4.5, 1], [12, 12, 12]]
    g, x, scale = (Rounded.exact(each, dtypes.row("float32")) for each in (np.full((2, 3), 3.0), x, scale))
    assert derivatives.fake_quantize(g, x, scale, zero_point, 0, -8, 7).value.tolist() == [[0, 3, 3], [3, 3, 0]]
