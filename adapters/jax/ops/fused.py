from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native

from ..vocabulary import widened
from .loss import cross_entropy


@jax.jit(static_argnums=3)
def add_rms_norm(x: Any, residual: Any, weight: Any, eps: float) -> Any:
    total = widened(x) + residual
    normed = total * jax.lax.rsqrt(jnp.square(total).mean(-1, keepdims=True) + eps) * weight
    return normed.astype(x.dtype), total.astype(x.dtype)


@jax.jit
def grouped_matmul(a: Any, b: Any, offsets: Any) -> Any:
    return jax.lax.ragged_dot(a, b, jnp.diff(offsets, prepend=0))


@jax.jit(static_argnums=(4, 5, 6))
def linear_cross_entropy(
    x: Any, weight: Any, target: Any, bias: Any, ignore_index: int, reduction: str, smoothing: float
) -> Any:
    logits = widened(x) @ widened(weight).T
    return cross_entropy(
        logits if bias is None else logits + bias, target, None, ignore_index, reduction, smoothing
    ).astype(x.dtype)


@jax.jit
def top_p_filter(logits: Any, p: Any) -> Any:
    """It keeps all the tokens that tie with the last one."""
    ranked = jnp.sort(widened(logits), -1, descending=True)
    before = jnp.cumulative_sum(jax.nn.softmax(ranked), axis=-1, include_initial=True)[:, :-1]
    least = jnp.where(before < p[:, None], ranked, jnp.inf).min(-1, keepdims=True)
    return jnp.where(logits >= least, logits, -jnp.inf)


@jax.jit(static_argnums=(1, 2, 3))
def moe_routing(logits: Any, k: int, scoring: str, renormalize: bool, bias: Any) -> Any:
    scores = jax.nn.softmax(widened(logits)) if scoring == "softmax" else jax.nn.sigmoid(widened(logits))
    _, indices = jax.lax.top_k(scores if bias is None else scores + bias, k)
    weights = jnp.take_along_axis(scores, indices, -1)
    return weights / weights.sum(-1, keepdims=True) if renormalize else weights, indices


@jax.jit(static_argnums=4)
def causal_conv1d(x: Any, weight: Any, bias: Any, initial_state: Any, activation: str | None) -> Any:
    length, taps = x.shape[2], weight.shape[1]
    past = jnp.zeros((*x.shape[:2], taps - 1), x.dtype) if initial_state is None else initial_state
    history = jnp.concat([past, x], axis=-1)
    out: Any = sum(widened(history[..., tap : tap + length]) * weight[:, tap, None] for tap in range(taps))
    out = out if bias is None else out + bias[:, None]
    return (jax.nn.silu(out) if activation else out).astype(x.dtype), history[..., length:]


@jax.jit(static_argnums=9)
def selective_scan(
    x: Any, delta: Any, a: Any, b: Any, c: Any, d: Any, gate: Any, delta_bias: Any, initial_state: Any, softplus: bool
) -> Any:
    def advance(state: Any, here: Any) -> Any:
        x, step, b, c = here
        state = jnp.exp(step[..., None] * a) * state + (step * x)[..., None] * b
        return state, (c * state).sum(-1)

    wide = widened(x)
    step = widened(delta) if delta_bias is None else delta + delta_bias[:, None]
    b, c = (jnp.repeat(widened(each), x.shape[1] // each.shape[1], 1) for each in (b, c))
    by_position = [jnp.moveaxis(each, -1, 0) for each in (wide, jax.nn.softplus(step) if softplus else step, b, c)]
    state, out = jax.lax.scan(
        advance, jnp.zeros(b.shape[:3], b.dtype) if initial_state is None else initial_state, by_position
    )
    out = jnp.moveaxis(out, 0, -1) if d is None else jnp.moveaxis(out, 0, -1) + d[:, None] * wide
    return (out if gate is None else out * jax.nn.silu(widened(gate))).astype(x.dtype), state


OPS = {
    "add_rms_norm": composed(add_rms_norm),
    "grouped_matmul": native(grouped_matmul),
    "linear_cross_entropy": composed(linear_cross_entropy),
    "top_p_filter": composed(top_p_filter),
    "moe_routing": composed(moe_routing),
    "causal_conv1d": composed(causal_conv1d),
    "selective_scan": composed(selective_scan),
}
