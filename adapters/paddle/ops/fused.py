import math
from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import composed

from ..vocabulary import known_lengths, widened
from .attention import softmax


def add_rms_norm(x: Any, residual: Any, weight: Any, eps: float) -> Any:
    total = widened(x) + widened(residual)
    normed = total * paddle.rsqrt((total * total).mean(-1, keepdim=True) + eps) * widened(weight)
    return normed.astype(x.dtype), total.astype(x.dtype)


def grouped_matmul(a: Any, b: Any, offsets: Any) -> Any:
    """Each group multiplies all rows, of which it keeps its own."""
    rows, groups = known_lengths([a.shape[0], b.shape[0]])
    places, ends = paddle.arange(rows, dtype="int32")[:, None], offsets[:, None, None]
    is_other = (places >= ends) | (places < paddle.concat([paddle.zeros_like(ends[:1]), ends])[:groups])
    return paddle.matmul(widened(a), widened(b)).masked_fill(is_other, 0).sum(0).astype(a.dtype)


def linear_cross_entropy(
    x: Any, weight: Any, target: Any, bias: Any, ignore_index: int, reduction: str, smoothing: float
) -> Any:
    logits = paddle.matmul(widened(x), widened(weight), transpose_y=True)
    logits = logits if bias is None else logits + widened(bias)
    shifted = logits - logits.detach().max(-1, keepdim=True)
    surprise, is_ignored = shifted.exp().sum(-1, keepdim=True).log() - shifted, target.astype("int64") == ignore_index
    losses = surprise.take_along_axis(target.astype("int64").masked_fill(is_ignored, 0)[:, None], 1)[:, 0]
    losses = ((1 - smoothing) * losses + smoothing * surprise.mean(-1) if smoothing else losses).masked_fill(
        is_ignored, 0
    )
    total = losses if reduction == "none" else losses.sum()
    return (total / (~is_ignored).astype(total.dtype).sum() if reduction == "mean" else total).astype(x.dtype)


def top_p_filter(logits: Any, p: Any) -> Any:
    """It keeps all the tokens that tie with the last one."""
    wide = widened(logits)
    ranked = paddle.sort(wide, -1, descending=True)
    chances = F.softmax(ranked)
    least = ranked.masked_fill(chances.cumsum(-1) - chances >= p[:, None], math.inf).min(-1, keepdim=True)
    return wide.masked_fill(wide < least, -math.inf).astype(logits.dtype)


def moe_routing(logits: Any, k: int, scoring: str, renormalize: bool, bias: Any) -> Any:
    scores = softmax(widened(logits)) if scoring == "softmax" else F.sigmoid(widened(logits))
    _, indices = paddle.topk(scores if bias is None else scores + bias, k)
    weights = scores.take_along_axis(indices, 1)
    return weights / weights.sum(-1, keepdim=True) if renormalize else weights, indices


def causal_conv1d(x: Any, weight: Any, bias: Any, initial_state: Any, activation: str | None) -> Any:
    batch, channels, length, taps = known_lengths([*x.shape, weight.shape[1]])
    past = paddle.zeros([batch, channels, taps - 1], x.dtype) if initial_state is None else initial_state
    history = paddle.concat([past, x], -1)
    wide, weight = widened(history), widened(weight)
    out = paddle.add_n([wide[:, :, tap : tap + length] * weight[:, tap : tap + 1] for tap in range(taps)])
    out = out if bias is None else out + widened(bias)[:, None]
    return (F.silu(out) if activation else out).astype(x.dtype), history[:, :, length:]


def selective_scan(
    x: Any, delta: Any, a: Any, b: Any, c: Any, d: Any, gate: Any, delta_bias: Any, initial_state: Any, softplus: bool
) -> Any:
    """Each round doubles the number of positions that a state has taken in."""
    wide, (channels, length, groups) = widened(x), known_lengths([*x.shape[1:], b.shape[1]])
    step = widened(delta) if delta_bias is None else widened(delta) + delta_bias[:, None]
    step = F.softplus(step) if softplus else step
    b, c = (widened(each).repeat_interleave(channels // groups, 1) for each in (b, c))
    exponent, states = step[:, :, None] * a[:, :, None], (step * wide)[:, :, None] * b
    for reach in [2**power for power in range((length - 1).bit_length())]:
        states, exponent = states + exponent.exp() * _delayed(states, reach), exponent + _delayed(exponent, reach)
    states = states if initial_state is None else states + exponent.exp() * initial_state[..., None]
    out = (c * states).sum(2) if d is None else (c * states).sum(2) + d[:, None] * wide
    return (out if gate is None else out * F.silu(widened(gate))).astype(x.dtype), states[..., -1]


def _delayed(x: Any, by: int) -> Any:
    return paddle.concat([paddle.zeros_like(x[..., :by]), x[..., :-by]], -1)


OPS = {
    "add_rms_norm": composed(add_rms_norm),
    "grouped_matmul": composed(grouped_matmul),
    "linear_cross_entropy": composed(linear_cross_entropy),
    "top_p_filter": composed(top_p_filter),
    "moe_routing": composed(moe_routing),
    "causal_conv1d": composed(causal_conv1d),
    "selective_scan": composed(selective_scan),
}
