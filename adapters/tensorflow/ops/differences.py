from typing import Any

import tensorflow as tf

from opconform import Unsupported, native


def diff(x: Any, axis: int, n: int, prepend: Any, append: Any) -> Any:
    if prepend is not None or append is not None:
        raise Unsupported("tf.experimental.numpy.diff joins nothing to x")
    return tf.experimental.numpy.diff(x, n, axis)


OPS = {"diff": native(diff)}
