from typing import Any

import torch
import torch.nn.functional as F

from opconform import composed, native

from ..vocabulary import widened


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
    if window is not None or soft_cap is not None:
        seen = in_reach(torch.arange(query.shape[-2])[:, None] - torch.arange(key.shape[-2]), is_causal, window)
        if mask is not None and mask.dtype == torch.bool:
            seen, mask = seen & mask, None
        return attend(query, key, value, seen, scale, soft_cap, mask)
    grouped = query.shape[1] != key.shape[1]
    return F.scaled_dot_product_attention(query, key, value, mask, is_causal=is_causal, scale=scale, enable_gqa=grouped)


def attend(
    query: Any, key: Any, value: Any, seen: Any, scale: float | None, soft_cap: float | None, bias: Any = None
) -> Any:
    """Step by step, on (..., heads, positions, width). A NaN among the values spoils only the queries that see it."""
    key, value = (widened(each).repeat_interleave(query.shape[-3] // each.shape[-3], -3) for each in (key, value))
    scores = widened(query) @ key.mT * (query.shape[-1] ** -0.5 if scale is None else scale)
    scores = scores if soft_cap is None else soft_cap * (scores / soft_cap).tanh()
    weights = (scores if bias is None else scores + bias).masked_fill(~seen, -torch.inf).softmax(-1)
    is_spoilt = seen.float() @ (~value.isfinite()).float() > 0
    return (weights @ value.where(value.isfinite(), 0)).masked_fill(is_spoilt, torch.nan).to(query.dtype)


def in_reach(behind: Any, is_causal: bool, window: int | None) -> Any:
    """Whether a query sees a key that lies so far behind it."""
    reach = window or 2**30
    return (behind < reach) & (behind > (-1 if is_causal else -reach))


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
