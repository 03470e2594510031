from typing import Any

import tensorflow as tf

from opconform import composed, native


def unflatten(x: Any, axis: int, sizes: Any) -> Any:
    """The axis is split on its own first, since a -1 cannot be inferred from an empty tensor."""
    axis %= x.shape.rank
    split = tf.reshape(tf.zeros(x.shape[axis]), sizes).shape
    return tf.reshape(x, (*x.shape[:axis], *split, *x.shape[axis + 1 :]))


OPS = {
    "reshape": native("tensorflow.reshape"),
    "unflatten": composed(unflatten),
}
