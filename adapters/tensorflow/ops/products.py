from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def matmul(a: Any, b: Any, dtype: Any = None, transposed: str | None = None) -> Any:
    if a.shape.rank == 1:
        raise Unsupported("tf.matmul takes no vector on the left")
    if b.shape.rank != 1:
        return tf.matmul(a, b, transposed in ("a", "both"), transposed in ("b", "both"), output_type=dtype)
    if dtype is not None or transposed:
        raise Unsupported("tf.linalg.matvec takes no dtype, and cannot transpose its vector")
    return tf.linalg.matvec(a, b)


def linear(x: Any, weight: Any, bias: Any) -> Any:
    product = tf.linalg.matvec(weight, x) if x.shape.rank == 1 else tf.matmul(x, weight, transpose_b=True)
    return product if bias is None else product + bias


def addmm(c: Any, a: Any, b: Any, beta: float, alpha: float) -> Any:
    return alpha * (a @ b) + beta * c if beta else alpha * (a @ b)


def cdist(a: Any, b: Any, p: float, may_expand: bool) -> Any:
    if p == 0:
        raise Unsupported("tf.norm takes no order 0")
    return tf.norm(a[..., :, None, :] - b[..., None, :, :], p, axis=-1)


OPS = {
    "matmul": native(matmul),
    "linear": composed(linear),
    "addmm": composed(addmm),
    "einsum": native(lambda equation, operands: tf.einsum(equation, *operands)),
    "tensordot": native("tensorflow.tensordot"),
    "outer": native(lambda a, b: tf.experimental.numpy.outer(a, b)),
    "cdist": composed(cdist),
}
