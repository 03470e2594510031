from typing import Any

import jax.numpy as jnp
import jax.scipy.linalg

from opconform import Unsupported, native


def solve_triangular(a: Any, b: Any, upper: bool, unit_diagonal: bool) -> Any:
    return jax.scipy.linalg.solve_triangular(a, b, lower=not upper, unit_diagonal=unit_diagonal)


def lu(a: Any) -> Any:
    if a.ndim > 2:
        raise Unsupported("jax.scipy.linalg.lu takes no batch")
    return jax.scipy.linalg.lu(a)


def lstsq(a: Any, b: Any, rcond: float | None) -> Any:
    if a.ndim > 2:
        raise Unsupported("jnp.linalg.lstsq takes no batch")
    return jnp.linalg.lstsq(a, b, rcond)[0]


OPS = {
    "cholesky": native(lambda a, upper: jnp.linalg.cholesky(a, upper=upper)),
    "solve": native("jax.numpy.linalg.solve"),
    "solve_triangular": native(solve_triangular),
    "inv": native("jax.numpy.linalg.inv"),
    "det": native("jax.numpy.linalg.det"),
    "qr": native("jax.numpy.linalg.qr"),
    "svd": native("jax.numpy.linalg.svd"),
    "eigh": native("jax.numpy.linalg.eigh"),
    "lu": native(lu),
    "slogdet": native("jax.numpy.linalg.slogdet"),
    "eigvalsh": native("jax.numpy.linalg.eigvalsh"),
    "svdvals": native("jax.numpy.linalg.svdvals"),
    "matrix_norm": native(lambda a, keepdims, order: jnp.linalg.matrix_norm(a, keepdims=keepdims, ord=order)),
    "matrix_rank": native("jax.numpy.linalg.matrix_rank"),
    "pinv": native("jax.numpy.linalg.pinv"),
    "lstsq": native(lstsq),
    "matrix_power": native("jax.numpy.linalg.matrix_power"),
    "matrix_exp": native("jax.scipy.linalg.expm"),
}
