from typing import Any

import tensorflow as tf

from opconform import composed


def diff(x: Any, axis: int, n: int, prepend: Any, append: Any) -> Any:
    """tf.experimental.numpy.diff joins nothing to x."""
    parts = [part for part in (prepend, x, append) if part is not None]
    return tf.experimental.numpy.diff(tf.concat(parts, axis), n, axis)


OPS = {"diff": composed(diff)}
