from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def matmul(a: Any, b: Any) -> Any:
    if a.shape.rank == 1:
        raise Unsupported("tf.matmul takes no vector on the left")
    return tf.linalg.matvec(a, b) if b.shape.rank == 1 else tf.matmul(a, b)


def linear(x: Any, weight: Any, bias: Any) -> Any:
    product = tf.linalg.matvec(weight, x) if x.shape.rank == 1 else tf.matmul(x, weight, transpose_b=True)
    return product if bias is None else product + bias


OPS = {
    "matmul": native(matmul),
    "linear": composed(linear),
}
