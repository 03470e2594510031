from typing import Any

import jax.numpy as jnp
import jax.scipy.linalg

from opconform import native


def solve_triangular(a: Any, b: Any, upper: bool, unit_diagonal: bool) -> Any:
    return jax.scipy.linalg.solve_triangular(a, b, lower=not upper, unit_diagonal=unit_diagonal)


OPS = {
    "cholesky": native(lambda a, upper: jnp.linalg.cholesky(a, upper=upper)),
    "solve": native("jax.numpy.linalg.solve"),
    "solve_triangular": native(solve_triangular),
    "inv": native("jax.numpy.linalg.inv"),
    "det": native("jax.numpy.linalg.det"),
    "qr": native("jax.numpy.linalg.qr"),
    "svd": native("jax.numpy.linalg.svd"),
    "eigh": native("jax.numpy.linalg.eigh"),
}
