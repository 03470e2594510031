import jax.numpy as jnp

from opconform import native

OPS = {
    "sort": native(lambda x, axis, descending: jnp.sort(x, axis, descending=descending)),
    "argsort": native(lambda x, axis, descending: jnp.argsort(x, axis, stable=True, descending=descending)),
}
