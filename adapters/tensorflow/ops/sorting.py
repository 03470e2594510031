from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def top_k(x: Any, k: int, axis: int, largest: bool) -> Any:
    if axis not in (-1, x.shape.rank - 1) or not largest:
        raise Unsupported("tf.math.top_k finds only the largest, along the last axis")
    return tf.math.top_k(x, k)


def searchsorted(sequence: Any, values: Any, side: str) -> Any:
    if values.shape.rank != 1:
        raise Unsupported("tf.searchsorted takes values of the sequence's rank")
    return tf.searchsorted(sequence, values, side)


def isin(x: Any, y: Any, invert: bool) -> Any:
    found = tf.reduce_any(tf.equal(tf.reshape(x, (tf.size(x), 1)), tf.reshape(y, (1, tf.size(y)))), 1)
    return tf.reshape(~found if invert else found, tf.shape(x))


def unique(x: Any, axis: int | None = None) -> Any:
    return tf.unique_with_counts(x) if axis is None else tf.raw_ops.UniqueWithCountsV2(x=x, axis=[axis])


def bincount(x: Any, weights: Any, minlength: int, length: int | None = None) -> Any:
    return tf.math.bincount(x, weights, minlength if length is None else length, length)


OPS = {
    "sort": native(lambda x, axis, descending: tf.sort(x, axis, "DESCENDING" if descending else "ASCENDING")),
    "argsort": native(
        lambda x, axis, descending: tf.argsort(x, axis, "DESCENDING" if descending else "ASCENDING", stable=True)
    ),
    "top_k": native(top_k),
    "searchsorted": native(searchsorted),
    "isin": composed(isin),
    "unique": native(unique),
    "bincount": native(bincount),
}
