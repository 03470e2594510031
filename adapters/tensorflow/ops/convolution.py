from typing import Any

import tensorflow as tf

from opconform import Unsupported, native

from .layout import channels_first, channels_last, explicit_padding


def conv(x: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    """TensorFlow infers the groups from the shapes. Only its conv2d takes amounts of padding."""
    if groups * weight.shape[1] != x.shape[1] and x.shape[1] % weight.shape[1] == 0:
        raise Unsupported("TensorFlow takes no number of groups")
    rank, x, pads = len(stride), channels_last(x), explicit_padding(padding)
    filters = tf.transpose(weight, [*range(2, rank + 2), 1, 0])
    if rank != 2 and not isinstance(pads, str):
        x, pads = tf.pad(x, pads), "VALID"
    if rank == 3:
        y = tf.nn.conv3d(x, filters, [1, *stride, 1], pads, dilations=[1, *dilation, 1])
    else:
        y = (tf.nn.conv1d, tf.nn.conv2d)[rank - 1](x, filters, stride, pads, dilations=dilation)
    return channels_first(y if bias is None else tf.nn.bias_add(y, bias))


def conv_transpose2d(
    x: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: int
) -> Any:
    if groups != 1:
        raise Unsupported("tf.nn.conv2d_transpose has no groups")
    axes = zip(x.shape[2:], weight.shape[2:], stride, padding, output_padding, dilation, strict=True)
    size = [(n - 1) * step + (taps - 1) * gap + 1 - 2 * crop + more for n, taps, step, crop, more, gap in axes]
    filters, shape = tf.transpose(weight, [2, 3, 1, 0]), [x.shape[0], *size, weight.shape[1]]
    y = tf.nn.conv2d_transpose(channels_last(x), filters, shape, stride, explicit_padding(padding), dilations=dilation)
    return channels_first(y if bias is None else tf.nn.bias_add(y, bias))


OPS = {
    "conv1d": native(conv),
    "conv2d": native(conv),
    "conv3d": native(conv),
    "conv_transpose2d": native(conv_transpose2d),
}
