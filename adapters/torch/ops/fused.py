from typing import Any

import torch
import torch.nn.functional as F

from opconform import composed, native

from ..vocabulary import widened


def add_rms_norm(x: Any, residual: Any, weight: Any, eps: float) -> Any:
    total = x + residual
    return F.rms_norm(total, x.shape[-1:], weight, eps), total


def linear_cross_entropy(
    x: Any, weight: Any, target: Any, bias: Any, ignore_index: int, reduction: str, smoothing: float
) -> Any:
    return F.linear_cross_entropy(
        x, weight, target, linear_bias=bias, reduction=reduction, ignore_index=ignore_index, label_smoothing=smoothing
    )


def in_chunks(x: Any, weight: Any, target: Any, bias: Any, ignore_index: int, reduction: str, smoothing: float) -> Any:
    options = torch.nn.LinearCrossEntropyOptions(batch_chunk_size=2, chunking_method=None)
    return F.linear_cross_entropy(
        x,
        weight,
        target,
        linear_bias=bias,
        reduction=reduction,
        ignore_index=ignore_index,
        label_smoothing=smoothing,
        options=options,
    )


def top_p_filter(logits: Any, p: Any) -> Any:
    ranked, order = logits.sort(-1, descending=True)
    chances = ranked.float().softmax(-1)
    is_dropped = F.pad(chances.cumsum(-1)[:, :-1], (1, 0)) >= p[:, None]
    return logits.masked_fill(is_dropped.scatter(-1, order, is_dropped), -torch.inf)


def moe_routing(logits: Any, k: int, scoring: str, renormalize: bool, bias: Any) -> Any:
    scores = logits.float().softmax(-1) if scoring == "softmax" else logits.float().sigmoid()
    indices = (scores if bias is None else scores + bias).topk(k).indices
    weights = scores.gather(-1, indices)
    return weights / weights.sum(-1, keepdim=True) if renormalize else weights, indices


def causal_conv1d(x: Any, weight: Any, bias: Any, initial_state: Any, activation: str | None) -> Any:
    length, taps = x.shape[2], weight.shape[1]
    history = F.pad(x, (taps - 1, 0)) if initial_state is None else torch.cat([initial_state, x], -1)
    out: Any = sum(widened(history[..., tap : tap + length]) * weight[:, tap, None] for tap in range(taps))
    out = out if bias is None else out + bias[:, None]
    return (F.silu(out) if activation else out).to(x.dtype), history[..., length:]


def selective_scan(
    x: Any, delta: Any, a: Any, b: Any, c: Any, d: Any, gate: Any, delta_bias: Any, initial_state: Any, softplus: bool
) -> Any:
    """Each round doubles the number of positions that a state has taken in."""
    wide = x.float()
    step = delta.float() if delta_bias is None else delta + delta_bias[:, None]
    step = F.softplus(step) if softplus else step
    b, c = (each.float().repeat_interleave(x.shape[1] // each.shape[1], 1) for each in (b, c))
    exponent, states, reach = step[:, :, None] * a[..., None], (step * wide)[:, :, None] * b, 1
    while reach < x.shape[2]:
        states = states + exponent.exp() * F.pad(states[..., :-reach], (reach, 0))
        exponent, reach = exponent + F.pad(exponent[..., :-reach], (reach, 0)), 2 * reach
    states = states if initial_state is None else states + exponent.exp() * initial_state[..., None]
    out = (c * states).sum(2) if d is None else (c * states).sum(2) + d[:, None] * wide
    return (out if gate is None else out * F.silu(gate.float())).to(x.dtype), states[..., -1]


OPS = {
    "add_rms_norm": composed(add_rms_norm),
    "grouped_matmul": native(lambda a, b, offsets: F.grouped_mm(a, b, offs=offsets)),
    "linear_cross_entropy": native(linear_cross_entropy, chunked=in_chunks),
    "top_p_filter": composed(top_p_filter),
    "moe_routing": composed(moe_routing),
    "causal_conv1d": composed(causal_conv1d),
    "selective_scan": composed(selective_scan),
}
