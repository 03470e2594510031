import math
from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native

from .layout import channels_first, channels_last


def last_axes(x: Any, normalized_shape: Any) -> list[int]:
    if any(given != length for given, length in zip(normalized_shape[::-1], tuple(x.shape)[::-1], strict=False)):
        raise Unsupported("Keras takes the axes to normalise, and not their lengths")
    return list(range(-len(normalized_shape), 0))


def layer_norm(x: Any, normalized_shape: Any, weight: Any, bias: Any, eps: float, parameter_dtype: Any = None) -> Any:
    return tf.keras.ops.layer_normalization(x, weight, bias, last_axes(x, normalized_shape), eps)


def rms_norm(x: Any, normalized_shape: Any, weight: Any, eps: float, parameter_dtype: Any = None) -> Any:
    return tf.keras.ops.rms_normalization(x, weight, last_axes(x, normalized_shape), eps)


def batch_norm(
    x: Any,
    mean: Any,
    variance: Any,
    weight: Any,
    bias: Any,
    eps: float,
    parameter_dtype: Any = None,
    momentum: Any = None,
) -> Any:
    x = channels_last(x)
    if momentum is not None:
        if x.dtype == tf.float64 or mean.dtype != tf.float32:
            raise Unsupported("the fused kernel, which alone updates statistics, keeps them in float32")
        y, *updated = tf.compat.v1.nn.fused_batch_norm(
            x, weight, bias, mean, variance, eps, exponential_avg_factor=momentum
        )
        return channels_first(y), *updated
    if parameter_dtype is not None:  # only the fused kernel mixes dtypes
        if weight is None or bias is None:
            raise Unsupported("fused_batch_norm needs a scale and an offset")
        image = tf.reshape(x, [x.shape[0], 1, math.prod(x.shape[1:-1]), x.shape[-1]])
        y, _, _ = tf.compat.v1.nn.fused_batch_norm(image, weight, bias, mean, variance, eps, is_training=mean is None)
        return channels_first(tf.reshape(y, x.shape))
    if mean is None:
        mean, variance = tf.nn.moments(x, list(range(x.shape.rank - 1)))
    return channels_first(tf.nn.batch_normalization(x, mean, variance, bias, weight, eps))


def affine(y: Any, weight: Any, bias: Any) -> Any:
    y = y if weight is None else y * weight
    return y if bias is None else y + bias


def group_norm(x: Any, groups: int, weight: Any, bias: Any, eps: float) -> Any:
    grouped = tf.reshape(x, [x.shape[0], groups, math.prod(x.shape[1:]) // groups])
    y = channels_last(tf.reshape(tf.keras.ops.layer_normalization(grouped, epsilon=eps), x.shape))
    return channels_first(affine(y, weight, bias))


def instance_norm(x: Any, weight: Any, bias: Any, eps: float) -> Any:
    y = channels_last(tf.keras.ops.layer_normalization(x, axis=list(range(2, x.shape.rank)), epsilon=eps))
    return channels_first(affine(y, weight, bias))


def normalize(x: Any, p: int, axis: int, eps: float) -> Any:
    return tf.keras.ops.normalize(x, axis, p, eps)


def cosine_similarity(x: Any, y: Any, axis: int, eps: float) -> Any:
    """Keras's own takes no eps."""
    return tf.reduce_sum(normalize(x, 2, axis, eps) * normalize(y, 2, axis, eps), axis)


OPS = {
    "layer_norm": native(layer_norm),
    "rms_norm": native(rms_norm),
    "batch_norm": native(batch_norm),
    "group_norm": composed(group_norm),
    "instance_norm": composed(instance_norm),
    "normalize": native(normalize),
    "cosine_similarity": composed(cosine_similarity),
}
