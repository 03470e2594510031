import math
from typing import Any

import paddle

from opconform import composed

from ..vocabulary import known_lengths, widened
from .creation import along


def scaled_matmul(a: Any, b: Any, scale_a: Any, scale_b: Any, bias: Any, dtype: Any) -> Any:
    product = paddle.matmul(widened(a), widened(b)) * scale_a * scale_b
    return (product if bias is None else product + widened(bias)).astype(dtype)


def int4_weight_matmul(x: Any, weight: Any, scales: Any, zero_points: Any) -> Any:
    weight = weight.astype("int32")
    levels = widened(paddle.stack([weight % 16, weight // 16], -1)).reshape([*known_lengths(scales.shape), -1])
    weights = (levels - (8 if zero_points is None else widened(zero_points)[..., None])) * widened(scales)[..., None]
    return paddle.matmul(widened(x), weights.flatten(1), transpose_y=True).astype(x.dtype)


def quantize_mx(x: Any, dtype: Any, rounding: str) -> Any:
    *outer, length = known_lengths(x.shape)
    x, most = widened(x), {paddle.float8_e4m3fn: 448.0, paddle.float8_e5m2: 57344.0}[dtype]
    bits, (top, top_exponent) = x.abs().reshape([*outer, length // 32, 32]).max(-1).view("int32"), math.frexp(most)
    carry = int((1 - top) * 2**24) - 1 if rounding == "ceil" else 0  # into the exponent, from a fraction above `top`
    scales = ((bits + carry) // 2**23 + 1 - top_exponent).clip(1, 254).astype("uint8")
    return (x / _factors(scales)).clip(-most, most).astype(dtype), scales


def dequantize_mx(x: Any, scales: Any, dtype: Any) -> Any:
    return (widened(x) * _factors(scales)).astype(dtype)


def mx_matmul(a: Any, b: Any, scale_a: Any, scale_b: Any, dtype: Any) -> Any:
    return paddle.matmul(widened(a) * _factors(scale_a), widened(b) * _factors(scale_b), transpose_y=True).astype(dtype)


def _factors(scales: Any) -> Any:
    """Paddle has no float8_e8m0fnu, so the byte becomes the exponent of a float32."""
    exponents = scales.astype("int32")
    return (exponents * 2**23).view("float32").masked_fill(exponents == 255, math.nan).repeat_interleave(32, -1)


def fake_quantize(x: Any, scale: Any, zero_point: Any, axis: int | None, low: int, high: int) -> Any:
    wide, scale, shift = widened(x), along(x, scale, axis), along(x, widened(zero_point), axis)
    level = paddle.round(wide.detach() / scale) + shift
    through = (wide - wide.detach()).masked_fill((level < low) | (level > high), 0)
    return ((level.clip(low, high) - shift) * scale + through).astype(x.dtype)


OPS = {
    "int8_matmul": composed(lambda a, b: paddle.matmul(a.astype("int32"), b.astype("int32"))),
    "scaled_matmul": composed(scaled_matmul),
    "int4_weight_matmul": composed(int4_weight_matmul),
    "quantize_mx": composed(quantize_mx),
    "dequantize_mx": composed(dequantize_mx),
    "mx_matmul": composed(mx_matmul),
    "fake_quantize": composed(fake_quantize),
}
