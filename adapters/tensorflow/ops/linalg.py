import math
from functools import reduce
from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def cholesky(a: Any, upper: bool) -> Any:
    lower = tf.linalg.cholesky(a)
    return tf.linalg.adjoint(lower) if upper else lower


def solve(a: Any, b: Any) -> Any:
    if b.shape.rank == 1 or a.shape[:-2] != b.shape[:-2]:
        raise Unsupported("tf.linalg.solve takes no vector, and does not broadcast")
    return tf.linalg.solve(a, b)


def solve_triangular(a: Any, b: Any, upper: bool, unit_diagonal: bool) -> Any:
    """TensorFlow's own way to a unit diagonal is to write it."""
    a = tf.linalg.set_diag(a, tf.ones(a.shape[:-1], a.dtype)) if unit_diagonal else a
    return tf.linalg.triangular_solve(a, b, lower=not upper)


def svd(a: Any, full_matrices: bool) -> Any:
    s, u, v = tf.linalg.svd(a, full_matrices)
    return u, s, tf.linalg.adjoint(v)


def lu(a: Any) -> Any:
    """TensorFlow packs L and U into one matrix, and gives P as the order of the rows."""
    if a.shape.rank > 1 and a.shape[-1] != a.shape[-2]:
        raise Unsupported("tf.linalg.lu takes square matrices")
    packed, order = tf.linalg.lu(a)
    lower = tf.linalg.set_diag(tf.linalg.band_part(packed, -1, 0), tf.ones_like(order, a.dtype))
    return (
        tf.one_hot(order, tf.shape(a)[-1], axis=order.shape.rank - 1, dtype=a.dtype),
        lower,
        tf.linalg.band_part(packed, 0, -1),
    )


def matrix_norm(a: Any, keepdims: bool, order: Any) -> Any:
    if order in ("nuc", -1, -2, -math.inf):
        raise Unsupported("tf.norm has no nuclear norm, and no negative order")
    return tf.norm(a, order, (-2, -1), keepdims)


def matrix_rank(a: Any, rtol: float | None) -> Any:
    if rtol is not None:
        raise Unsupported("the tolerance of tf.linalg.matrix_rank is absolute")
    return tf.linalg.matrix_rank(a)


def lstsq(a: Any, b: Any, rcond: float | None) -> Any:
    if rcond is not None:
        raise Unsupported("tf.linalg.lstsq takes no cutoff")
    return tf.linalg.lstsq(a, b)


def matrix_power(a: Any, n: int) -> Any:
    if not n:
        return tf.linalg.set_diag(0 * a, tf.ones(tf.shape(a)[:-1], a.dtype))
    return reduce(tf.matmul, [tf.linalg.inv(a) if n < 0 else a] * abs(n))


OPS = {
    "cholesky": native(cholesky),
    "solve": native(solve),
    "solve_triangular": native(solve_triangular),
    "inv": native("tensorflow.linalg.inv"),
    "det": native("tensorflow.linalg.det"),
    "qr": native(lambda a, mode: tf.linalg.qr(a, full_matrices=mode == "complete")),
    "svd": native(svd),
    "eigh": native("tensorflow.linalg.eigh"),
    "lu": native(lu),
    "slogdet": native("tensorflow.linalg.slogdet"),
    "eigvalsh": native("tensorflow.linalg.eigvalsh"),
    "svdvals": native(lambda a: tf.linalg.svd(a, compute_uv=False)),
    "matrix_norm": native(matrix_norm),
    "matrix_rank": native(matrix_rank),
    "pinv": native("tensorflow.linalg.pinv"),
    "lstsq": native(lstsq),
    "matrix_power": composed(matrix_power),
    "matrix_exp": native("tensorflow.linalg.expm"),
}
