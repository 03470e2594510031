from typing import Any

import tensorflow as tf

from opconform import Unsupported, native

from .layout import channels_first, channels_last, explicit_padding


def max_pool(x: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Any:
    pads = explicit_padding(padding)
    if ceil_mode or max(dilation) > 1 or (len(kernel) == 3 and not isinstance(pads, str)):
        raise Unsupported("TensorFlow's max pooling has no ceil_mode or dilation, nor amounts of padding in 3D")
    pool = (tf.nn.max_pool1d, tf.nn.max_pool2d, tf.nn.max_pool3d)[len(kernel) - 1]
    return channels_first(pool(channels_last(x), kernel, stride, pads))


OPS = {
    "max_pool2d": native(max_pool),
}
