from typing import Any

import jax
import jax.numpy as jnp

from opconform import native


@jax.jit(static_argnums=(1, 2))
def logsumexp(x: Any, axis: Any, keepdims: bool) -> Any:
    return jax.nn.logsumexp(x, axis, keepdims=keepdims)


@jax.jit(static_argnums=1)
def logcumsumexp(x: Any, axis: int) -> Any:
    return jax.lax.cumlogsumexp(x, axis + x.ndim if axis < 0 else axis)


OPS = {
    "sum": native(
        lambda x, axis, keepdims, dtype=None: jnp.sum(x, axis, dtype, keepdims=keepdims),
        method=lambda x, axis, keepdims, dtype=None: x.sum(axis, dtype, keepdims=keepdims),
    ),
    "mean": native(
        lambda x, axis, keepdims, dtype=None: jnp.mean(x, axis, dtype, keepdims=keepdims),
        method=lambda x, axis, keepdims, dtype=None: x.mean(axis, dtype, keepdims=keepdims),
    ),
    "prod": native(
        lambda x, axis, keepdims, dtype=None: jnp.prod(x, axis, dtype, keepdims=keepdims),
        method=lambda x, axis, keepdims, dtype=None: x.prod(axis, dtype, keepdims=keepdims),
    ),
    "max": native(
        lambda x, axis, keepdims: jnp.max(x, axis, keepdims=keepdims),
        method=lambda x, axis, keepdims: x.max(axis, keepdims=keepdims),
    ),
    "min": native(
        lambda x, axis, keepdims: jnp.min(x, axis, keepdims=keepdims),
        method=lambda x, axis, keepdims: x.min(axis, keepdims=keepdims),
    ),
    "argmax": native(
        lambda x, axis, keepdims: jnp.argmax(x, axis, keepdims=keepdims),
        method=lambda x, axis, keepdims: x.argmax(axis, keepdims=keepdims),
    ),
    "argmin": native(
        lambda x, axis, keepdims: jnp.argmin(x, axis, keepdims=keepdims),
        method=lambda x, axis, keepdims: x.argmin(axis, keepdims=keepdims),
    ),
    "any": native(
        lambda x, axis, keepdims: jnp.any(x, axis, keepdims=keepdims),
        method=lambda x, axis, keepdims: x.any(axis, keepdims=keepdims),
    ),
    "all": native(
        lambda x, axis, keepdims: jnp.all(x, axis, keepdims=keepdims),
        method=lambda x, axis, keepdims: x.all(axis, keepdims=keepdims),
    ),
    "count_nonzero": native("jax.numpy.count_nonzero"),
    "var": native(
        lambda x, axis, keepdims, correction, dtype=None: jnp.var(
            x, axis, dtype, keepdims=keepdims, correction=correction
        )
    ),
    "std": native(
        lambda x, axis, keepdims, correction, dtype=None: jnp.std(
            x, axis, dtype, keepdims=keepdims, correction=correction
        )
    ),
    "logsumexp": native(logsumexp),
    "vector_norm": native(
        lambda x, axis, keepdims, ord: jnp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)
    ),
    "cumulative_sum": native(
        lambda x, axis, dtype=None: jnp.cumsum(x, axis, dtype), method=lambda x, axis, dtype=None: x.cumsum(axis, dtype)
    ),
    "cumulative_prod": native(
        lambda x, axis, dtype=None: jnp.cumprod(x, axis, dtype),
        method=lambda x, axis, dtype=None: x.cumprod(axis, dtype),
    ),
    "logcumsumexp": native(logcumsumexp),
}
