from typing import Any

import tensorflow as tf

from opconform import composed

from .attention import attend, in_reach


def variable_length_attention(
    query: Any,
    key: Any,
    value: Any,
    query_offsets: Any,
    key_offsets: Any,
    is_causal: bool,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    rows, keys = tf.range(tf.shape(query)[0])[:, None], tf.range(tf.shape(key)[0])
    own = tf.reduce_sum(tf.cast(rows >= query_offsets[1:], tf.int32), 1, keepdims=True)
    start, end = tf.gather(key_offsets, own), tf.gather(key_offsets, own + 1)
    behind = rows + end - tf.gather(query_offsets, own + 1) - keys
    seen = (keys >= start) & (keys < end) & in_reach(behind, is_causal, window)
    query, key, value = (tf.transpose(each, [1, 0, 2]) for each in (query, key, value))
    return tf.transpose(attend(query, key, value, seen, scale, soft_cap), [1, 0, 2])


def paged_attention(
    query: Any,
    key_cache: Any,
    value_cache: Any,
    block_table: Any,
    lengths: Any,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    keys = tf.shape(block_table)[1] * tf.shape(key_cache)[1]
    shape = [tf.shape(query)[0], keys, *tf.unstack(tf.shape(key_cache)[2:])]
    key, value = (tf.reshape(tf.gather(cache, block_table), shape) for cache in (key_cache, value_cache))
    behind = lengths[:, None, None, None] + tf.range(-tf.shape(query)[1], 0)[:, None] - tf.range(keys)
    query, key, value = (tf.transpose(each, [0, 2, 1, 3]) for each in (query, key, value))
    return tf.transpose(attend(query, key, value, in_reach(behind, True, window), scale, soft_cap), [0, 2, 1, 3])


def kv_cache_update(key_cache: Any, value_cache: Any, key: Any, value: Any, slots: Any) -> Any:
    return _written(key_cache, key, slots), _written(value_cache, value, slots)


def _written(cache: Any, new: Any, slots: Any) -> Any:
    """Padding goes to a spare page at the end. The scatter maps over a batch only with indices of int32."""
    (pages, page_size), slots = tf.unstack(tf.shape(cache)[:2]), tf.cast(slots, tf.int32)
    places = tf.stack([tf.where(slots < 0, pages, slots // page_size), slots % page_size], -1)
    return tf.tensor_scatter_nd_update(tf.concat([cache, cache[:1]], 0), places, new)[:-1]


OPS = {
    "variable_length_attention": composed(variable_length_attention),
    "paged_attention": composed(paged_attention),
    "kv_cache_update": composed(kv_cache_update),
}
