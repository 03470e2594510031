from typing import Any

import jax
import jax.numpy as jnp

from opconform import Unsupported, composed, native

from ..vocabulary import widened


@jax.jit(static_argnums=(4, 5, 6, 7, 8))
def attention(
    query: Any,
    key: Any,
    value: Any,
    mask: Any,
    is_causal: bool,
    scale: float | None,
    mask_dtype: Any = None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    """JAX puts the positions before the heads, and calls a mask of floats a bias."""
    bias, mask = (None, mask) if mask is None or mask.dtype == bool else (mask, None)
    if soft_cap is not None:
        seen = in_reach(jnp.arange(query.shape[-2])[:, None] - jnp.arange(key.shape[-2]), is_causal, window)
        return attend(query, key, value, seen if mask is None else seen & mask, scale, soft_cap, bias)
    if value.shape[-1] != key.shape[-1]:
        raise Unsupported("JAX wants values as wide as the keys")
    query, key, value = (each.swapaxes(1, 2) for each in (query, key, value))
    to_each_side = None if window is None else window - 1
    out = jax.nn.dot_product_attention(
        query, key, value, bias, mask, scale=scale, is_causal=is_causal, local_window_size=to_each_side
    )
    return out.swapaxes(1, 2)


def attend(
    query: Any, key: Any, value: Any, seen: Any, scale: float | None, soft_cap: float | None, bias: Any = None
) -> Any:
    """Step by step, on (..., heads, positions, width). A NaN among the values spoils only the queries that see it."""
    key, value = (jnp.repeat(widened(each), query.shape[-3] // each.shape[-3], -3) for each in (key, value))
    scores = widened(query) @ key.mT * (query.shape[-1] ** -0.5 if scale is None else scale)
    scores = scores if soft_cap is None else soft_cap * jnp.tanh(scores / soft_cap)
    weights = jax.nn.softmax(jnp.where(seen, scores if bias is None else scores + bias, -jnp.inf))
    is_spoilt = seen.astype(jnp.float32) @ (~jnp.isfinite(value)).astype(jnp.float32) > 0
    return jnp.where(is_spoilt, jnp.nan, weights @ jnp.where(jnp.isfinite(value), value, 0)).astype(query.dtype)


def in_reach(behind: Any, is_causal: bool, window: int | None) -> Any:
    """Whether a query sees a key that lies so far behind it."""
    reach = window or 2**30
    return (behind < reach) & (behind > (-1 if is_causal else -reach))


@jax.jit(static_argnums=3)
def rotary_embedding(x: Any, cos: Any, sin: Any, interleaved: bool) -> Any:
    pairs = cos.shape[-1]
    turned, rest = x[..., : 2 * pairs], x[..., 2 * pairs :]
    a, b = (turned[..., ::2], turned[..., 1::2]) if interleaved else (turned[..., :pairs], turned[..., pairs:])
    rotated = jnp.stack([a * cos - b * sin, b * cos + a * sin], -1 if interleaved else -2)
    return jnp.concat([jnp.reshape(rotated, turned.shape), rest], axis=-1)


OPS = {
    "scaled_dot_product_attention": native(attention),
    "rotary_embedding": composed(rotary_embedding),
}
