from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed


def item(x: Any) -> Any:
    if not tf.executing_eagerly():
        raise Unsupported("a tensor of a graph has no value")
    return tf.constant(x.numpy().item(), x.dtype)


def as_strided(x: Any, shape: Any, strides: Any, offset: int) -> Any:
    places = tf.constant(offset, tf.int64)
    for length, stride in zip(shape, strides, strict=True):
        places = places[..., None] + tf.range(length, dtype=tf.int64) * stride
    return tf.gather(tf.reshape(x, [-1]), places)


def slice_scatter(x: Any, source: Any, axis: int, start: int | None, stop: int | None, step: int) -> Any:
    bounds = [(0, length, 1) for length in x.shape]
    bounds[axis] = slice(start, stop, step).indices(x.shape[axis])
    begin, end, strides = zip(*bounds, strict=True)
    return tf.raw_ops.TensorStridedSliceUpdate(input=x, begin=begin, end=end, strides=strides, value=source)


OPS = {
    "copy": composed(lambda x, source: tf.identity(x) if source is None else tf.broadcast_to(source, tf.shape(x))),
    "fill": composed(lambda x, value: tf.fill(tf.shape(x), tf.constant(value, x.dtype))),
    "item": composed(item),
    "as_strided": composed(as_strided),
    "select_scatter": composed(
        lambda x, source, axis, index: slice_scatter(x, tf.expand_dims(source, axis), axis, index, index + 1 or None, 1)
    ),
    "slice_scatter": composed(slice_scatter),
}
