import math
from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native

from ..vocabulary import widened

_LARGEST = {"float8_e4m3fn": 448.0, "float8_e5m2": 57344.0}


def scaled_matmul(a: Any, b: Any, scale_a: Any, scale_b: Any, bias: Any, dtype: Any) -> Any:
    product = widened(a) @ widened(b) * scale_a * scale_b
    return tf.cast(product if bias is None else product + widened(bias), dtype)


def int4_weight_matmul(x: Any, weight: Any, scales: Any, zero_points: Any) -> Any:
    weight, (columns, groups) = tf.cast(weight, tf.int32), tf.unstack(tf.shape(scales))
    levels = tf.reshape(widened(tf.stack([weight % 16, weight // 16], -1)), [columns, groups, -1])
    weights = (levels - (8 if zero_points is None else widened(zero_points)[..., None])) * widened(scales)[..., None]
    return tf.cast(tf.matmul(widened(x), tf.reshape(weights, [columns, -1]), transpose_b=True), x.dtype)


def quantize_mx(x: Any, dtype: Any, rounding: str) -> Any:
    if not (most := _LARGEST.get(tf.as_dtype(dtype).name)):
        raise Unsupported("TensorFlow has no cast to this dtype")
    x, (top, top_exponent), (*outer, length) = widened(x), math.frexp(most), tf.unstack(tf.shape(x))
    bits = tf.bitcast(tf.reduce_max(tf.reshape(tf.abs(x), [*outer, length // 32, 32]), -1), tf.int32)
    carry = int((1 - top) * 2**24) - 1 if rounding == "ceil" else 0  # into the exponent, from a fraction above `top`
    scales = tf.cast(tf.clip_by_value((bits + carry) // 2**23 + 1 - top_exponent, 1, 254), tf.uint8)
    return tf.cast(tf.clip_by_value(x / _factors(scales), -most, most), dtype), scales


def dequantize_mx(x: Any, scales: Any, dtype: Any) -> Any:
    return tf.cast(widened(x) * _factors(scales), dtype)


def mx_matmul(a: Any, b: Any, scale_a: Any, scale_b: Any, dtype: Any) -> Any:
    return tf.cast(tf.matmul(widened(a) * _factors(scale_a), widened(b) * _factors(scale_b), transpose_b=True), dtype)


def _factors(scales: Any) -> Any:
    """TensorFlow has no float8_e8m0fnu, so the byte becomes the exponent of a float32."""
    exponents = tf.cast(scales, tf.int32)
    return tf.repeat(tf.where(exponents == 255, math.nan, tf.bitcast(exponents * 2**23, tf.float32)), 32, -1)


def fake_quantize(x: Any, scale: Any, zero_point: Any, axis: int | None, low: int, high: int) -> Any:
    """tf.quantization has such an op, but it takes a range, from which it works out a scale of its own."""
    along = () if axis is None else (..., *[None] * (x.shape.rank - 1 - axis % x.shape.rank))
    wide, scale, shift = widened(x), scale[along], widened(zero_point)[along]
    level = tf.round(tf.stop_gradient(wide) / scale) + shift
    through = tf.where((level >= low) & (level <= high), wide - tf.stop_gradient(wide), 0)
    return tf.cast((tf.clip_by_value(level, low, high) - shift) * scale + through, x.dtype)


OPS = {
    "int8_matmul": native(lambda a, b: tf.matmul(a, b, output_type=tf.int32)),
    "scaled_matmul": composed(scaled_matmul),
    "int4_weight_matmul": composed(int4_weight_matmul),
    "quantize_mx": composed(quantize_mx),
    "dequantize_mx": composed(dequantize_mx),
    "mx_matmul": composed(mx_matmul),
    "fake_quantize": composed(fake_quantize),
}
