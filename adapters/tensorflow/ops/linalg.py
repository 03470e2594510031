from typing import Any

import tensorflow as tf

from opconform import Unsupported, native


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


OPS = {
    "cholesky": native(cholesky),
    "solve": native(solve),
    "solve_triangular": native(solve_triangular),
    "inv": native("tensorflow.linalg.inv"),
    "det": native("tensorflow.linalg.det"),
    "qr": native(lambda a, mode: tf.linalg.qr(a, full_matrices=mode == "complete")),
    "svd": native(svd),
    "eigh": native("tensorflow.linalg.eigh"),
}
