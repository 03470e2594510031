from typing import Any

import tensorflow as tf

from opconform import Unsupported, native


def matmul(a: Any, b: Any) -> Any:
    if a.shape.rank == 1:
        raise Unsupported("tf.matmul takes no vector on the left")
    return tf.linalg.matvec(a, b) if b.shape.rank == 1 else tf.matmul(a, b)


OPS = {
    "matmul": native(matmul),
}
