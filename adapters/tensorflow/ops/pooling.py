from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native

from .layout import channels_first, channels_last, explicit_padding


def max_pool(rank: int, x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    pads = explicit_padding(padding, rank)
    if ceil_mode or tuple(dilation) != (1,) * rank or (rank == 3 and not isinstance(pads, str)):
        raise Unsupported("TensorFlow's max pooling has no ceil_mode or dilation, nor amounts of padding in 3D")
    pool = (tf.nn.max_pool1d, tf.nn.max_pool2d, tf.nn.max_pool3d)[rank - 1]
    return channels_first(pool(channels_last(x), kernel, stride, pads))


def avg_pool(
    rank: int, x: Any, kernel: Any, stride: Any, padding: Any, ceil_mode: bool, count_include_pad: bool
) -> Any:
    x, pads = channels_last(x), explicit_padding(padding, rank)
    if ceil_mode or (pads != "VALID" and count_include_pad == (pads == "SAME")):
        raise Unsupported("TensorFlow's average pooling has no ceil_mode, and leaves out only SAME padding")
    if not isinstance(pads, str):
        x, pads = tf.pad(x, pads), "VALID"
    pool = (tf.nn.avg_pool1d, tf.nn.avg_pool2d, tf.nn.avg_pool3d)[rank - 1]
    return channels_first(pool(x, kernel, stride, pads))


def adaptive_pool(pool: Any, x: Any, size: Any, axis: int = 1) -> Any:
    """Of an x with its channels last. It cuts one axis after another into bins."""
    if 0 in size:
        raise Unsupported("this composition joins the results of the bins, so it needs at least one")
    if axis > len(size):
        return pool(x, x.shape[1:-1], 1, "VALID")
    length, count = x.shape[axis], size[axis - 1]
    bins = (slice(index * length // count, -(-(index + 1) * length // count)) for index in range(count))
    return tf.concat([adaptive_pool(pool, x[*[slice(None)] * axis, each], size, axis + 1) for each in bins], axis)


def adaptive_avg_pool(x: Any, size: Any) -> Any:
    pool = (tf.nn.avg_pool1d, tf.nn.avg_pool2d, tf.nn.avg_pool3d)[len(size) - 1]
    return channels_first(adaptive_pool(pool, channels_last(x), size))


def adaptive_max_pool(x: Any, size: Any) -> Any:
    return channels_first(adaptive_pool(tf.nn.max_pool2d, channels_last(x), size))


OPS = {
    "max_pool1d": native(lambda *args: max_pool(1, *args)),
    "max_pool2d": native(lambda *args: max_pool(2, *args)),
    "max_pool3d": native(lambda *args: max_pool(3, *args)),
    "avg_pool1d": native(lambda *args: avg_pool(1, *args)),
    "avg_pool2d": native(lambda *args: avg_pool(2, *args)),
    "avg_pool3d": native(lambda *args: avg_pool(3, *args)),
    "adaptive_avg_pool1d": composed(adaptive_avg_pool),
    "adaptive_avg_pool2d": composed(adaptive_avg_pool),
    "adaptive_avg_pool3d": composed(adaptive_avg_pool),
    "adaptive_max_pool2d": composed(adaptive_max_pool),
}
