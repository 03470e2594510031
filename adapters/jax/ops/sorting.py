from typing import Any

import jax
import jax.numpy as jnp

from opconform import Unsupported, native


def top_k(x: Any, k: int, axis: int, largest: bool) -> Any:
    if not largest:
        raise Unsupported("jax.lax.top_k finds only the largest")
    return jax.lax.top_k(x, k, axis=axis)


OPS = {
    "sort": native(lambda x, axis, descending: jnp.sort(x, axis, descending=descending)),
    "argsort": native(lambda x, axis, descending: jnp.argsort(x, axis, stable=True, descending=descending)),
    "top_k": native(top_k),
    "searchsorted": native(
        lambda sequence, values, side, sorter=None: jnp.searchsorted(sequence, values, side, sorter)
    ),
    "isin": native(lambda x, y, invert, y_type=None: jnp.isin(x, y, invert=invert)),
    "unique": native(
        lambda x, may_flatten=False, axis=None: jnp.unique(
            x, return_inverse=True, return_counts=True, axis=axis, equal_nan=False
        )
    ),
    "bincount": native(lambda x, weights, minlength, length=None: jnp.bincount(x, weights, minlength, length=length)),
}
