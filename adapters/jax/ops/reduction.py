import jax.numpy as jnp

from opconform import native

OPS = {
    "sum": native(
        lambda x, axis, keepdims: jnp.sum(x, axis, keepdims=keepdims),
        method=lambda x, axis, keepdims: x.sum(axis, keepdims=keepdims),
    ),
}
