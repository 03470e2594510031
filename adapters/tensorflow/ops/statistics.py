import math
from typing import Any

import tensorflow as tf

from opconform import composed


def one_quantile(x: Any, q: float, axis: int | None, keepdims: bool, interpolation: str) -> Any:
    lanes, along = (tf.reshape(x, [-1]), 0) if axis is None else (x, axis)
    position = q * (lanes.shape[along] - 1)
    lower, higher = math.floor(position), math.ceil(position)
    shares = {"linear": position - lower, "lower": 0, "higher": 1, "midpoint": 0.5, "nearest": round(position - lower)}
    share, ordered = shares[interpolation], tf.sort(lanes, along)
    low, high = (tf.gather(ordered, rank, axis=along % lanes.shape.rank) for rank in (lower, higher))
    result = low if share == 0 else high if share == 1 else low * (1 - share) + high * share
    if x.dtype.is_floating:
        result = tf.where(tf.reduce_any(tf.math.is_nan(x), axis), tf.constant(math.nan, x.dtype), result)
    if not keepdims:
        return result
    return tf.reshape(result, [1] * x.shape.rank) if axis is None else tf.expand_dims(result, axis)


def quantile(x: Any, q: Any, *how: Any) -> Any:
    return tf.stack([one_quantile(x, each, *how) for each in q]) if isinstance(q, tuple) else one_quantile(x, q, *how)


def histogram(x: Any, bins: int, low: float, high: float) -> Any:
    """tf.histogram_fixed_width counts every element, so those outside go to the first bin, and are taken off."""
    inside, ends = (x >= low) & (x <= high), tf.constant([low, high], x.dtype)
    counts = tf.histogram_fixed_width(tf.where(inside, x, ends[0]), ends, bins)
    return counts - tf.one_hot(0, bins, tf.math.count_nonzero(~inside, dtype=tf.int32), 0)


OPS = {
    "median": composed(lambda x, axis, keepdims: one_quantile(x, 0.5, axis, keepdims, "lower")),
    "quantile": composed(quantile),
    "histogram": composed(histogram),
}
