from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def _asarray(x: Any, dtype: Any, numbers: Any = None) -> Any:
    if x is not None and x.dtype != dtype:
        raise Unsupported("tf.convert_to_tensor casts no tensor")
    return tf.convert_to_tensor(numbers if x is None else x, dtype)


def _linspace(start: Any, stop: Any, num: int, endpoint: bool, dtype: Any) -> Any:
    if not endpoint:
        raise Unsupported("tf.linspace always has its end")
    return tf.linspace(tf.constant(start, dtype), tf.constant(stop, dtype), num)


def _eye(rows: int, columns: int | None, k: int, dtype: Any) -> Any:
    if k:
        raise Unsupported("tf.eye has only the main diagonal")
    return tf.eye(rows, columns, dtype=dtype)


def _quantization(x: Any, scale: Any, zero_point: Any, axis: int | None) -> dict[str, Any]:
    """An axis of -1 means none to these ops."""
    if scale.dtype != tf.float32 or zero_point.dtype.size > 1:
        raise Unsupported("uniform quantization is between float32 and 8 bits")
    return {
        "scales": scale,
        "zero_points": tf.cast(zero_point, tf.int32),
        "quantization_axis": -1 if axis is None else axis + len(x.shape) if -len(x.shape) <= axis < 0 else axis,
        "quantization_min_val": int(zero_point.dtype.min),
        "quantization_max_val": int(zero_point.dtype.max),
    }


def _quantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    levels = f"q{zero_point.dtype.name}"
    quantized = tf.raw_ops.UniformQuantize(input=x, Tout=levels, **_quantization(x, scale, zero_point, axis))
    return tf.bitcast(quantized, zero_point.dtype)


def _dequantize(x: Any, scale: Any, zero_point: Any, axis: int | None) -> Any:
    parameters = _quantization(x, scale, zero_point, axis)
    return tf.raw_ops.UniformDequantize(input=tf.bitcast(x, f"q{x.dtype.name}"), Tout=tf.float32, **parameters)


OPS = {
    "astype": native("tensorflow.cast"),
    "full": native(lambda shape, value, dtype: tf.fill(shape, tf.constant(value, dtype))),
    "zeros": native("tensorflow.zeros"),
    "ones": native("tensorflow.ones"),
    "empty": native(lambda shape, dtype: tf.raw_ops.Empty(shape=shape, dtype=dtype)),
    "full_like": composed(lambda x, value, dtype=None: tf.fill(tf.shape(x), tf.constant(value, dtype or x.dtype))),
    "zeros_like": native(lambda x, dtype=None: tf.zeros_like(x, dtype)),
    "ones_like": native(lambda x, dtype=None: tf.ones_like(x, dtype)),
    "empty_like": composed(lambda x, dtype=None: tf.raw_ops.Empty(shape=tf.shape(x), dtype=dtype or x.dtype)),
    "asarray": native(_asarray),
    "arange": native("tensorflow.range"),
    "linspace": native(_linspace),
    "eye": native(_eye),
    "quantize_linear": native(_quantize),
    "dequantize_linear": native(_dequantize),
}
