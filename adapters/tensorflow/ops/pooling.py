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


def adaptive_avg_pool2d(x: Any, size: Any) -> Any:
    if 0 in size:
        raise Unsupported("this composition joins the means of the bins, so it needs at least one")
    rows, columns = (
        [slice(index * length // count, -(-(index + 1) * length // count)) for index in range(count)]
        for length, count in zip(x.shape[2:], size, strict=True)
    )
    bins = [[channels_last(x)[:, row, column] for column in columns] for row in rows]
    means = [[tf.nn.avg_pool2d(part, part.shape[1:3], 1, "VALID") for part in row] for row in bins]
    return channels_first(tf.concat([tf.concat(row, 2) for row in means], 1))


OPS = {
    "max_pool1d": native(lambda *args: max_pool(1, *args)),
    "max_pool2d": native(lambda *args: max_pool(2, *args)),
    "max_pool3d": native(lambda *args: max_pool(3, *args)),
    "avg_pool1d": native(lambda *args: avg_pool(1, *args)),
    "avg_pool2d": native(lambda *args: avg_pool(2, *args)),
    "avg_pool3d": native(lambda *args: avg_pool(3, *args)),
    "adaptive_avg_pool2d": composed(adaptive_avg_pool2d),
}
