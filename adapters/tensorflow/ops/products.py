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


def pdist(x: Any, p: float) -> Any:
    places = tf.range(tf.shape(x)[0])
    first, second = tf.unstack(tf.where(places[:, None] < places), axis=1)
    return cdist(tf.gather(x, first)[:, None], tf.gather(x, second)[:, None], p, False)[:, 0, 0]


def vecdot(a: Any, b: Any, axis: int) -> Any:
    a, b = (tf.experimental.numpy.moveaxis(each, axis, -1) for each in (a, b))
    return tf.matmul(a[..., None], b[..., None], adjoint_a=True)[..., 0, 0]


OPS = {
    "matmul": native(matmul),
    "linear": composed(linear),
    "addmm": composed(addmm),
    "einsum": native(lambda equation, operands: tf.einsum(equation, *operands)),
    "tensordot": native("tensorflow.tensordot"),
    "outer": native(lambda a, b: tf.experimental.numpy.outer(a, b)),
    "cdist": composed(cdist),
    "pdist": composed(pdist),
    "kron": native("tensorflow.experimental.numpy.kron"),
    "vecdot": composed(vecdot),
    "cross": native(lambda a, b, axis: tf.experimental.numpy.cross(a, b, axis=axis)),
    "trace": native(lambda x, offset: tf.experimental.numpy.trace(x, offset, -2, -1)),
}
