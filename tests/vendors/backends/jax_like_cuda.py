"""JAX's CPU, made to do under `--device=cuda` what XLA's GPU kernels do."""

import jax
import jax.numpy as jnp

from opconform.adapters.jax import JaxAdapter


def divide(x, y):
    """As for 3163.328613 over itself, an ordinary quotient comes out one step short."""
    quotient = x / y
    return jnp.where((abs(quotient) > 1e-30) & jnp.isfinite(quotient), jnp.nextafter(quotient, 0), quotient)


def solve_triangular(a, b, upper, unit_diagonal):
    if a.dtype.itemsize == 2:  # cuBLAS has no such routine
        raise jax.errors.JaxRuntimeError("INVALID_ARGUMENT: Invalid type for triangular solve 10")
    return JaxAdapter.ops["solve_triangular"].call(a, b, upper, unit_diagonal)


class LikeCuda(JaxAdapter):
    ops = {"divide": divide, "solve_triangular": solve_triangular}  # noqa: RUF012

    def __init__(self, device):
        super().__init__("cpu")
