from typing import Any

import jax.numpy as jnp

from opconform import composed, native


def unflatten(x: Any, axis: int, sizes: Any) -> Any:
    """The axis is split on its own first, since a -1 cannot be inferred from an empty tensor."""
    axis %= x.ndim
    split = jnp.empty(x.shape[axis]).reshape(sizes).shape
    return jnp.reshape(x, (*x.shape[:axis], *split, *x.shape[axis + 1 :]))


OPS = {
    "reshape": native("jax.numpy.reshape", method=".reshape"),
    "unflatten": composed(unflatten),
}
