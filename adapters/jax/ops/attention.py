from typing import Any

import jax
import jax.numpy as jnp

from opconform import Unsupported, composed, native


@jax.jit(static_argnums=(4, 5, 6))
def attention(
    query: Any, key: Any, value: Any, mask: Any, is_causal: bool, scale: float | None, mask_dtype: Any = None
) -> Any:
    """JAX puts the positions before the heads, and calls a mask of floats a bias."""
    if value.shape[-1] != key.shape[-1]:
        raise Unsupported("JAX wants values as wide as the keys")
    bias, mask = (None, mask) if mask is None or mask.dtype == bool else (mask, None)
    query, key, value = (each.swapaxes(1, 2) for each in (query, key, value))
    return jax.nn.dot_product_attention(query, key, value, bias, mask, scale=scale, is_causal=is_causal).swapaxes(1, 2)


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
