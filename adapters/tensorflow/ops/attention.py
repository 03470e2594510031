import math
from typing import Any

import tensorflow as tf

from opconform import composed, native

from ..vocabulary import widened


def attention(
    query: Any,
    key: Any,
    value: Any,
    mask: Any,
    is_causal: bool,
    scale: float | None,
    mask_dtype: Any = None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    """Keras puts the positions before the heads, and calls a mask of floats a bias."""
    bias, mask = (None, mask) if mask is None or mask.dtype == tf.bool else (mask, None)
    if window is not None or soft_cap is not None:
        seen = in_reach(tf.range(tf.shape(query)[-2])[:, None] - tf.range(tf.shape(key)[-2]), is_causal, window)
        return attend(query, key, value, seen if mask is None else seen & mask, scale, soft_cap, bias)
    query, key, value = (tf.transpose(each, [0, 2, 1, 3]) for each in (query, key, value))
    out = tf.keras.ops.dot_product_attention(query, key, value, bias, mask, scale, is_causal)
    return tf.transpose(out, [0, 2, 1, 3])


def attend(
    query: Any, key: Any, value: Any, seen: Any, scale: float | None, soft_cap: float | None, bias: Any = None
) -> Any:
    """Step by step, on (..., heads, positions, width). A NaN among the values spoils only the queries that see it."""
    key, value = (repeated(widened(each), query, -3) for each in (key, value))
    scale = tf.math.rsqrt(tf.cast(tf.shape(query)[-1], key.dtype)) if scale is None else scale
    scores = tf.matmul(widened(query), key, transpose_b=True) * scale
    scores = scores if soft_cap is None else soft_cap * tf.math.tanh(scores / soft_cap)
    hidden, nan, zero = (tf.constant(number, key.dtype) for number in (-math.inf, math.nan, 0))
    weights = tf.nn.softmax(tf.where(seen, scores if bias is None else scores + widened(bias), hidden))
    is_finite = tf.math.is_finite(value)
    is_spoilt = widened(seen) @ widened(~is_finite) > 0
    return tf.cast(tf.where(is_spoilt, nan, weights @ tf.where(is_finite, value, zero)), query.dtype)


def repeated(x: Any, like: Any, axis: int) -> Any:
    """Each slice along the axis serves a run of those of `like`."""
    count = tf.shape(like)[axis]
    return tf.gather(x, tf.range(count) // (count // tf.shape(x)[axis]), axis=axis)


def in_reach(behind: Any, is_causal: bool, window: int | None) -> Any:
    """Whether a query sees a key that lies so far behind it."""
    reach = window or 2**30
    return (behind < reach) & (behind > (-1 if is_causal else -reach))


def rotary_embedding(x: Any, cos: Any, sin: Any, interleaved: bool) -> Any:
    pairs = cos.shape[-1]
    turned, rest = x[..., : 2 * pairs], x[..., 2 * pairs :]
    a, b = (turned[..., ::2], turned[..., 1::2]) if interleaved else (turned[..., :pairs], turned[..., pairs:])
    rotated = tf.stack([a * cos - b * sin, b * cos + a * sin], -1 if interleaved else -2)
    return tf.concat([tf.reshape(rotated, turned.shape), rest], -1)


OPS = {
    "scaled_dot_product_attention": native(attention),
    "rotary_embedding": composed(rotary_embedding),
}
