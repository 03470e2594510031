from typing import Any

import tensorflow as tf

from opconform import composed, native


def attention(
    query: Any, key: Any, value: Any, mask: Any, is_causal: bool, scale: float | None, mask_dtype: Any = None
) -> Any:
    """Keras puts the positions before the heads, and calls a mask of floats a bias."""
    bias, mask = (None, mask) if mask is None or mask.dtype == tf.bool else (mask, None)
    query, key, value = (tf.transpose(each, [0, 2, 1, 3]) for each in (query, key, value))
    out = tf.keras.ops.dot_product_attention(query, key, value, bias, mask, scale, is_causal)
    return tf.transpose(out, [0, 2, 1, 3])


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
