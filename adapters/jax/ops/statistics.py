from typing import Any

import jax
import jax.numpy as jnp

from opconform import Unsupported, native


def median(x: Any, axis: int | None, keepdims: bool, midpoint: bool = False) -> Any:
    if not jnp.issubdtype(x.dtype, jnp.floating):
        raise Unsupported("JAX's median and quantiles are always floats")
    if midpoint:
        return jnp.median(x, axis, keepdims=keepdims)
    return jnp.quantile(x, 0.5, axis, method="lower", keepdims=keepdims)


def quantile(x: Any, q: Any, axis: int | None, keepdims: bool, interpolation: str) -> Any:
    return jnp.quantile(x, jnp.asarray(q), axis, method=interpolation, keepdims=keepdims)


@jax.jit(static_argnums=(1, 2, 3))
def histogram(x: Any, bins: int, low: float, high: float) -> Any:
    return jnp.histogram(x, bins, (low, high))[0]


OPS = {"median": native(median), "quantile": native(quantile), "histogram": native(histogram)}
