from typing import Any

import tensorflow as tf

from opconform import Unsupported, native

from .layout import channels_first, channels_last, explicit_padding


def infers_other_groups(x: Any, weight: Any, groups: int) -> bool:
    """Whether the shapes alone make a call that has another number of groups."""
    channels, (filters, depth) = x.shape[1], weight.shape[:2]
    if channels is None or depth is None:  # in the dynamic mode
        return False
    if not channels or not depth:
        return channels == depth and (groups < 1 or filters % groups != 0)
    return bool(channels % depth == 0 and channels // depth != groups)


def conv(rank: int, x: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    """TensorFlow infers the groups from the shapes. Only its conv2d takes amounts of padding."""
    if min(x.shape.rank, weight.shape.rank) > 1 and infers_other_groups(x, weight, groups):
        raise Unsupported("TensorFlow takes no number of groups")
    x, pads = channels_last(x), explicit_padding(padding, rank)
    filters = tf.transpose(weight, [*range(2, weight.shape.rank), 1, 0])
    if rank != 2 and not isinstance(pads, str):
        x, pads = tf.pad(x, pads), "VALID"
    if rank == 3:
        y = tf.nn.conv3d(x, filters, [1, *stride, 1], pads, dilations=[1, *dilation, 1])
    else:
        y = (tf.nn.conv1d, tf.nn.conv2d)[rank - 1](x, filters, stride, pads, dilations=dilation)
    return channels_first(y if bias is None else tf.nn.bias_add(y, bias))


def conv_transpose(
    rank: int, x: Any, weight: Any, bias: Any, stride: Any, padding: Any, more: Any, dilation: Any, groups: int
) -> Any:
    """Only conv2d_transpose takes amounts of padding. The results of the others are cropped."""
    if groups != 1:
        raise Unsupported("TensorFlow's transposed convolutions have no groups")
    lists = (x.shape[2:], weight.shape[2:], stride, padding, more, dilation)
    if len({len(each) for each in lists}) > 1:
        raise Unsupported("TensorFlow needs the result's shape, which lists of unequal lengths do not give")
    axes = zip(*lists, strict=True)
    size = [(n - 1) * step + (taps - 1) * gap + 1 - 2 * crop + extra for n, taps, step, crop, extra, gap in axes]
    filters, batch, depth = tf.transpose(weight, [*range(2, rank + 2), 1, 0]), x.shape[0], weight.shape[1]
    if rank == 2:
        pads = explicit_padding(padding, 2)
        y = tf.nn.conv2d_transpose(channels_last(x), filters, [batch, *size, depth], stride, pads, dilations=dilation)
    elif any(0 < step <= extra for step, extra in zip(stride, more, strict=True)):
        raise Unsupported("VALID padding leaves less than a stride over at the end")
    else:
        whole = [batch, *(n + 2 * crop for n, crop in zip(size, padding, strict=True)), depth]
        function = tf.nn.conv1d_transpose if rank == 1 else tf.nn.conv3d_transpose
        y = function(channels_last(x), filters, whole, stride, "VALID", dilations=dilation)
        y = tf.slice(y, [0, *padding, 0], [-1, *size, -1]) if any(padding) else y
    return channels_first(y if bias is None else tf.nn.bias_add(y, bias))


OPS = {
    "conv1d": native(lambda *args: conv(1, *args)),
    "conv2d": native(lambda *args: conv(2, *args)),
    "conv3d": native(lambda *args: conv(3, *args)),
    "conv_transpose1d": native(lambda *args: conv_transpose(1, *args)),
    "conv_transpose2d": native(lambda *args: conv_transpose(2, *args)),
    "conv_transpose3d": native(lambda *args: conv_transpose(3, *args)),
}
