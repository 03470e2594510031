import math
from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import composed, native

from ..vocabulary import known_lengths, widened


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
    """Paddle puts the positions before the heads."""
    if window is not None or soft_cap is not None:
        queries, keys = map(paddle.arange, known_lengths([query.shape[-2], key.shape[-2]]))
        seen = in_reach(queries[:, None] - keys, is_causal, window)
        if mask is not None and mask.dtype == paddle.bool:
            seen, mask = seen & mask, None
        return attend(query, key, value, seen, scale, soft_cap, mask)
    query, key, value = (each.transpose([0, 2, 1, 3]) for each in (query, key, value))
    out = F.scaled_dot_product_attention(query, key, value, mask, is_causal=is_causal, scale=scale)
    return out.transpose([0, 2, 1, 3])


def attend(
    query: Any, key: Any, value: Any, seen: Any, scale: float | None, soft_cap: float | None, bias: Any = None
) -> Any:
    """Step by step, on (..., heads, positions, width). A NaN among the values spoils only the queries that see it."""
    heads, _, width = known_lengths([query.shape[-3], key.shape[-3], query.shape[-1]])
    key, value = (widened(each).repeat_interleave(heads // each.shape[-3], -3) for each in (key, value))
    scores = paddle.matmul(widened(query), key, transpose_y=True)
    scores = scores * paddle.full([], width**-0.5 if scale is None else scale, scores.dtype)
    scores = scores if soft_cap is None else soft_cap * (scores / soft_cap).tanh()
    weights = softmax((scores if bias is None else scores + widened(bias)).masked_fill(~seen, -math.inf))
    is_spoilt = widened(seen) @ widened(~value.isfinite()) > 0
    return (weights @ value.masked_fill(~value.isfinite(), 0)).masked_fill(is_spoilt, math.nan).astype(query.dtype)


def softmax(scores: Any) -> Any:
    """Paddle's own gives even a score of -inf some weight, and its exp a subnormal one."""
    if not scores.shape[-1]:
        return scores
    powers = (scores - scores.detach().max(-1, keepdim=True)).exp().masked_fill(scores == -math.inf, 0)
    return powers / powers.sum(-1, keepdim=True)


def in_reach(behind: Any, is_causal: bool, window: int | None) -> Any:
    """Whether a query sees a key that lies so far behind it."""
    reach = window or 2**30
    return (behind < reach) & (behind > (-1 if is_causal else -reach))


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
