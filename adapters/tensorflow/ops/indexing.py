from typing import Any

import tensorflow as tf

from opconform import composed, native


def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    box = tf.unstack(tf.reshape(indices, (x.shape[0], 6, 1, 1, 1)), axis=1)
    c, h, w = (tf.range(1, length + 1, dtype=indices.dtype) for length in x.shape[1:])
    c, h = c[:, None, None], h[:, None]
    inside = (box[0] <= c) & (c <= box[1]) & (box[2] <= h) & (h <= box[3]) & (box[4] <= w) & (w <= box[5])
    return tf.where(inside, x * value, x)


OPS = {
    "take": native(lambda x, axis, indices: tf.gather(x, indices, axis=axis)),
    "scale_sub_region": composed(scale_sub_region),
}
