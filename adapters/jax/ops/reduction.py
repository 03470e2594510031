from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native


@jax.jit(static_argnums=(1, 2))
def logsumexp(x: Any, axis: Any, keepdims: bool) -> Any:
    return jax.nn.logsumexp(x, axis, keepdims=keepdims)


@jax.jit(static_argnums=1)
def logcumsumexp(x: Any, axis: int) -> Any:
    return jax.lax.cumlogsumexp(x, from_the_front(axis, x))


def from_the_front(axis: int, x: Any) -> Any:
    return axis + x.ndim if axis < 0 else axis


@jax.jit(static_argnums=(0, 2, 3))
def with_index(find: Any, x: Any, axis: int, keepdims: bool) -> Any:
    indices = find(x, axis, keepdims=True)
    both = jnp.take_along_axis(x, indices, axis), indices
    return [each if keepdims else each.squeeze(axis) for each in both]


OPS = {
    "sum": native(
        lambda x, axis, keepdims, dtype=None: jnp.sum(x, axis, dtype, keepdims=keepdims),
        method=lambda x, axis, keepdims, dtype=None: x.sum(axis, dtype, keepdims=keepdims),
    ),
    "nansum": native(lambda x, axis, keepdims, dtype=None: jnp.nansum(x, axis, dtype, keepdims=keepdims)),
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
    "max_with_index": composed(lambda x, axis, keepdims: with_index(jnp.argmax, x, axis, keepdims)),
    "min_with_index": composed(lambda x, axis, keepdims: with_index(jnp.argmin, x, axis, keepdims)),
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
    "cumulative_max": native(lambda x, axis: jax.lax.cummax(x, from_the_front(axis, x))),
    "cumulative_min": native(lambda x, axis: jax.lax.cummin(x, from_the_front(axis, x))),
    "logcumsumexp": native(logcumsumexp),
}
