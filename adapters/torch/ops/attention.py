from typing import Any

import torch
import torch.nn.functional as F

from opconform import composed, native


def attention(
    query: Any, key: Any, value: Any, mask: Any, is_causal: bool, scale: float | None, mask_dtype: Any = None
) -> Any:
    grouped = query.shape[1] != key.shape[1]
    return F.scaled_dot_product_attention(query, key, value, mask, is_causal=is_causal, scale=scale, enable_gqa=grouped)


def rotary_embedding(x: Any, cos: Any, sin: Any, interleaved: bool) -> Any:
    pairs = cos.shape[-1]
    turned, rest = x[..., : 2 * pairs], x[..., 2 * pairs :]
    a, b = (turned[..., ::2], turned[..., 1::2]) if interleaved else (turned[..., :pairs], turned[..., pairs:])
    rotated = torch.stack([a * cos - b * sin, b * cos + a * sin], -1 if interleaved else -2)
    return torch.concat([torch.reshape(rotated, turned.shape), rest], -1)


OPS = {
    "scaled_dot_product_attention": native(attention),
    "rotary_embedding": composed(rotary_embedding),
}
