from typing import Any

import numpy as np
import tensorflow as tf

from opconform import Unsupported, composed, native


def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    box = tf.unstack(tf.reshape(indices, (x.shape[0], 6, 1, 1, 1)), axis=1)
    c, h, w = (tf.range(1, length + 1, dtype=indices.dtype) for length in x.shape[1:])
    c, h = c[:, None, None], h[:, None]
    inside = (box[0] <= c) & (c <= box[1]) & (box[2] <= h) & (h <= box[3]) & (box[4] <= w) & (w <= box[5])
    return tf.where(inside, x * value, x)


def take(x: Any, axis: int, indices: Any, mode: str | None = None) -> Any:
    if mode is None:
        return tf.gather(x, indices, axis=axis)
    return tf.experimental.numpy.take(x, indices, axis, mode=mode)


def coordinates(indices: Any, axis: int) -> Any:
    grid = list(np.indices(indices.shape, indices.dtype.as_numpy_dtype))
    grid[axis] = indices
    return tf.stack(grid, axis=-1)


def scatter_reduce(x: Any, axis: int, indices: Any, updates: Any, reduce: str, include_self: bool) -> Any:
    scatters = {"sum": tf.tensor_scatter_nd_add, "amax": tf.tensor_scatter_nd_max, "amin": tf.tensor_scatter_nd_min}
    if reduce not in scatters or not include_self:
        raise Unsupported("TensorFlow's scatters have no product or mean, and always include the old value")
    return scatters[reduce](x, coordinates(indices, axis), updates)


def index_put(x: Any, indices: Any, values: Any, accumulate: bool) -> Any:
    return (tf.tensor_scatter_nd_add if accumulate else tf.tensor_scatter_nd_update)(x, indices, values)


def masked_select(x: Any, mask: Any) -> Any:
    unequal = [pair for pair in zip(x.shape, mask.shape, strict=False) if pair[0] != pair[1]]
    if mask.shape.rank != x.shape.rank or (unequal and all(1 in pair for pair in unequal)):
        raise Unsupported("tf.boolean_mask does not broadcast")
    return tf.boolean_mask(x, mask)


def one_hot(indices: Any, classes: int, axis: int = -1) -> Any:
    if -indices.shape.rank - 1 <= axis < -1:
        raise Unsupported("the only negative axis of tf.one_hot is -1")
    return tf.one_hot(indices, classes, axis=axis, dtype=tf.int64)


def masked_scatter(x: Any, mask: Any, source: Any) -> Any:
    taken = tf.cumsum(tf.reshape(tf.where(mask, tf.ones_like(x, tf.int32), 0), [-1]))
    counted_from_1 = tf.concat([tf.zeros([1], x.dtype), tf.reshape(source, [-1])], 0)
    return tf.where(mask, tf.reshape(tf.gather(counted_from_1, taken), tf.shape(x)), x)


def index_add(x: Any, axis: int, indices: Any, source: Any, alpha: float | None = None) -> Any:
    order = list(range(x.shape.rank))
    order[0], order[axis] = order[axis], order[0]
    slices = tf.transpose(source if alpha is None else source * alpha, order)
    return tf.transpose(tf.tensor_scatter_nd_add(tf.transpose(x, order), indices[:, None], slices), order)


def segment_sum(x: Any, segment_ids: Any, count: int, is_sorted: bool = False) -> Any:
    return tf.math.segment_sum(x, segment_ids) if is_sorted else tf.math.unsorted_segment_sum(x, segment_ids, count)


def embedding_bag(weight: Any, indices: Any, offsets: Any, mode: str, per_sample_weights: Any) -> Any:
    places, count = tf.range(tf.size(indices, offsets.dtype)), tf.size(offsets)
    bags = tf.searchsorted(offsets, places, "right") - 1
    if mode == "max":
        is_filled = tf.math.bincount(bags, minlength=count, maxlength=count)[:, None] > 0
        largest = tf.math.unsorted_segment_max(tf.gather(weight, indices), bags, count)
        return tf.where(is_filled, largest, tf.zeros_like(largest))
    if per_sample_weights is not None:
        weight, indices = tf.gather(weight, indices) * per_sample_weights[:, None], places
    return (tf.sparse.segment_sum if mode == "sum" else tf.sparse.segment_mean)(
        weight, indices, bags, num_segments=count
    )


OPS = {
    "take": native(take),
    "take_along_axis": native(lambda x, axis, indices: tf.experimental.numpy.take_along_axis(x, indices, axis)),
    "gather_nd": native("tensorflow.gather_nd"),
    "scatter": composed(
        lambda x, axis, indices, updates: tf.tensor_scatter_nd_update(x, coordinates(indices, axis), updates)
    ),
    "scatter_add": composed(
        lambda x, axis, indices, updates: tf.tensor_scatter_nd_add(x, coordinates(indices, axis), updates)
    ),
    "scatter_reduce": composed(scatter_reduce),
    "index_put": native(index_put),
    "masked_fill": composed(lambda x, mask, value: tf.where(mask, np.array(value, x.dtype.as_numpy_dtype), x)),
    "index_add": composed(index_add),
    "segment_sum": native(segment_sum),
    "masked_scatter": composed(masked_scatter),
    "masked_select": native(masked_select),
    "embedding": native("tensorflow.nn.embedding_lookup"),
    "embedding_bag": composed(embedding_bag),
    "one_hot": native(one_hot),
    "nonzero": native("tensorflow.where"),
    "scale_sub_region": composed(scale_sub_region),
}
