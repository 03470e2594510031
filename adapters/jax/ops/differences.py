import jax.numpy as jnp

from opconform import native

OPS = {"diff": native(lambda x, axis, n, prepend, append: jnp.diff(x, n, axis, prepend, append))}
