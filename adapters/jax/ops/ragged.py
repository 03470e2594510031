from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed

from .attention import attend, in_reach


@jax.jit(static_argnames=("is_causal", "scale", "window", "soft_cap"))
def variable_length_attention(
    query: Any,
    key: Any,
    value: Any,
    query_offsets: Any,
    key_offsets: Any,
    is_causal: bool,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    rows, keys = jnp.arange(query.shape[0])[:, None], jnp.arange(key.shape[0])
    own = (rows >= query_offsets[1:]).sum(1, keepdims=True)
    start, end = key_offsets[own], key_offsets[own + 1]
    seen = (keys >= start) & (keys < end) & in_reach(rows + end - query_offsets[own + 1] - keys, is_causal, window)
    query, key, value = (each.swapaxes(0, 1) for each in (query, key, value))
    return attend(query, key, value, seen, scale, soft_cap).swapaxes(0, 1)


@jax.jit(static_argnames=("scale", "window", "soft_cap"))
def paged_attention(
    query: Any,
    key_cache: Any,
    value_cache: Any,
    block_table: Any,
    lengths: Any,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    key, value = (jax.lax.collapse(cache[block_table], 1, 3).swapaxes(1, 2) for cache in (key_cache, value_cache))
    behind = lengths[:, None, None, None] + jnp.arange(-query.shape[1], 0)[:, None] - jnp.arange(key.shape[2])
    return attend(query.swapaxes(1, 2), key, value, in_reach(behind, True, window), scale, soft_cap).swapaxes(1, 2)


@jax.jit
def kv_cache_update(key_cache: Any, value_cache: Any, key: Any, value: Any, slots: Any) -> Any:
    return tuple(
        jax.lax.collapse(cache, 0, 2).at[slots].set(new, mode="drop", wrap_negative_indices=False).reshape(cache.shape)
        for cache, new in ((key_cache, key), (value_cache, value))
    )


OPS = {
    "variable_length_attention": composed(variable_length_attention),
    "paged_attention": composed(paged_attention),
    "kv_cache_update": composed(kv_cache_update),
}
