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
    "searchsorted": native("jax.numpy.searchsorted"),
    "unique": native(lambda x: jnp.unique(x, return_inverse=True, return_counts=True, equal_nan=False)),
    "bincount": native("jax.numpy.bincount"),
}
