from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import composed, native

from ..vocabulary import known_lengths


def attention(
    query: Any, key: Any, value: Any, mask: Any, is_causal: bool, scale: float | None, mask_dtype: Any = None
) -> Any:
    """Paddle puts the positions before the heads."""
    query, key, value = (each.transpose([0, 2, 1, 3]) for each in (query, key, value))
    out = F.scaled_dot_product_attention(query, key, value, mask, is_causal=is_causal, scale=scale)
    return out.transpose([0, 2, 1, 3])


def rotary_embedding(x: Any, cos: Any, sin: Any, interleaved: bool) -> Any:
    (pairs,) = known_lengths(cos.shape[-1:])
    turned, rest = x[..., : 2 * pairs], x[..., 2 * pairs :]
    a, b = (turned[..., ::2], turned[..., 1::2]) if interleaved else (turned[..., :pairs], turned[..., pairs:])
    rotated = paddle.stack([a * cos - b * sin, b * cos + a * sin], -1 if interleaved else -2)
    return paddle.concat([paddle.reshape(rotated, turned.shape), rest], -1)


OPS = {
    "scaled_dot_product_attention": native(attention),
    "rotary_embedding": composed(rotary_embedding),
}
