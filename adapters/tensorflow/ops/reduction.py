from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def position(find: Any, x: Any, axis: int | None, keepdims: bool) -> Any:
    if axis is None or keepdims:
        raise Unsupported("tf.argmax and tf.argmin take one axis, and drop it")
    return find(x, axis)


def with_index(reduce: Any, x: Any, axis: int, keepdims: bool) -> Any:
    """tf.argmax promises nothing of a NaN, so it only finds the first place that holds the extreme."""
    extremes = reduce(x, axis, keepdims=True)
    indices = tf.argmax((x == extremes) | (x != x), axis)
    return (extremes, tf.expand_dims(indices, axis)) if keepdims else (tf.squeeze(extremes, axis), indices)


def running(combine: Any, x: Any, axis: int) -> Any:
    """Each step doubles the reach of every element."""
    before = [slice(None)] * (axis % x.shape.rank)
    for reach in (2**step for step in range(max(x.shape[axis] - 1, 0).bit_length())):
        x = tf.concat([x[*before, :reach], combine(x[*before, :-reach], x[*before, reach:])], axis)
    return x


def var(x: Any, axis: Any, keepdims: bool, correction: float) -> Any:
    if correction:
        raise Unsupported("tf.math.reduce_variance has no correction")
    return tf.math.reduce_variance(x, axis, keepdims)


def std(x: Any, axis: Any, keepdims: bool, correction: float) -> Any:
    if correction:
        raise Unsupported("tf.math.reduce_std has no correction")
    return tf.math.reduce_std(x, axis, keepdims)


def vector_norm(x: Any, axis: Any, keepdims: bool, ord: float) -> Any:
    if isinstance(axis, tuple) or ord <= 0:
        raise Unsupported("tf.norm takes a vector along one axis or all, and a positive order")
    return tf.norm(x, ord, axis, keepdims)


OPS = {
    "sum": native("tensorflow.reduce_sum"),
    "nansum": composed(
        lambda x, axis, keepdims: tf.reduce_sum(tf.where(tf.math.is_nan(x), tf.zeros_like(x), x), axis, keepdims)
    ),
    "mean": native("tensorflow.reduce_mean"),
    "prod": native("tensorflow.reduce_prod"),
    "max": native("tensorflow.reduce_max"),
    "min": native("tensorflow.reduce_min"),
    "max_with_index": composed(lambda *args: with_index(tf.reduce_max, *args)),
    "min_with_index": composed(lambda *args: with_index(tf.reduce_min, *args)),
    "argmax": native(lambda x, axis, keepdims: position(tf.argmax, x, axis, keepdims)),
    "argmin": native(lambda x, axis, keepdims: position(tf.argmin, x, axis, keepdims)),
    "any": native("tensorflow.reduce_any"),
    "all": native("tensorflow.reduce_all"),
    "count_nonzero": native("tensorflow.math.count_nonzero"),
    "var": native(var),
    "std": native(std),
    "logsumexp": native("tensorflow.reduce_logsumexp"),
    "vector_norm": native(vector_norm),
    "cumulative_sum": native("tensorflow.cumsum"),
    "cumulative_prod": native("tensorflow.math.cumprod"),
    "cumulative_max": composed(lambda x, axis: running(tf.maximum, x, axis)),
    "cumulative_min": composed(lambda x, axis: running(tf.minimum, x, axis)),
    "logcumsumexp": native("tensorflow.math.cumulative_logsumexp"),
}
