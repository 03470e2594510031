import math
from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed

from ..vocabulary import widened
from .attention import repeated
from .loss import reduce_kept


def add_rms_norm(x: Any, residual: Any, weight: Any, eps: float) -> Any:
    total = widened(x) + widened(residual)
    normed = total * tf.math.rsqrt(tf.reduce_mean(total * total, -1, keepdims=True) + eps) * widened(weight)
    return tf.cast(normed, x.dtype), tf.cast(total, x.dtype)


def grouped_matmul(a: Any, b: Any, offsets: Any) -> Any:
    """Each group multiplies all rows, of which it keeps its own."""
    places, ends = tf.range(tf.shape(a)[0])[:, None], offsets[:, None, None]
    is_own = (places < ends) & (places >= tf.pad(ends, [[1, 0], [0, 0], [0, 0]])[:-1])
    return tf.cast(tf.reduce_sum(tf.where(is_own, widened(a)[None] @ widened(b), 0), 0), a.dtype)


def linear_cross_entropy(
    x: Any, weight: Any, target: Any, bias: Any, ignore_index: int, reduction: str, smoothing: float
) -> Any:
    logits, target = tf.matmul(widened(x), widened(weight), transpose_b=True), tf.cast(target, tf.int64)
    surprise, kept = -tf.nn.log_softmax(logits if bias is None else logits + widened(bias)), target != ignore_index
    losses = tf.gather(surprise, tf.where(kept, target, 0), batch_dims=1)
    losses = (1 - smoothing) * losses + smoothing * tf.reduce_mean(surprise, -1) if smoothing else losses
    return tf.cast(reduce_kept(losses, kept, tf.ones_like(losses), reduction), x.dtype)


def top_p_filter(logits: Any, p: Any) -> Any:
    """It keeps all the tokens that tie with the last one."""
    ranked = tf.sort(widened(logits), direction="DESCENDING")
    before = tf.cumsum(tf.nn.softmax(ranked), -1, exclusive=True)
    least = tf.reduce_min(tf.where(before < p[:, None], ranked, math.inf), -1, keepdims=True)
    return tf.where(widened(logits) >= least, logits, tf.constant(-math.inf, logits.dtype))


def moe_routing(logits: Any, k: int, scoring: str, renormalize: bool, bias: Any) -> Any:
    scores = tf.nn.softmax(widened(logits)) if scoring == "softmax" else tf.sigmoid(widened(logits))
    _, indices = tf.math.top_k(scores if bias is None else scores + bias, k)
    weights = tf.gather(scores, indices, batch_dims=1)
    return weights / tf.reduce_sum(weights, -1, keepdims=True) if renormalize else weights, indices


def causal_conv1d(x: Any, weight: Any, bias: Any, initial_state: Any, activation: str | None) -> Any:
    length, taps = tf.shape(x)[2], _known(weight.shape[1])
    history = tf.pad(x, [[0, 0], [0, 0], [taps - 1, 0]]) if initial_state is None else tf.concat([initial_state, x], -1)
    wide, weight = widened(history), widened(weight)
    out = tf.add_n([wide[..., tap : tap + length] * weight[:, tap, None] for tap in range(taps)])
    out = out if bias is None else out + widened(bias)[:, None]
    return tf.cast(tf.nn.silu(out) if activation else out, x.dtype), history[..., length:]


def selective_scan(
    x: Any, delta: Any, a: Any, b: Any, c: Any, d: Any, gate: Any, delta_bias: Any, initial_state: Any, softplus: bool
) -> Any:
    """Each round doubles the number of positions that a state has taken in."""
    wide = widened(x)
    step = widened(delta) if delta_bias is None else widened(delta) + delta_bias[:, None]
    step = tf.nn.softplus(step) if softplus else step
    b, c = (repeated(widened(each), x, 1) for each in (b, c))
    exponent, states = step[:, :, None] * a[..., None], (step * wide)[:, :, None] * b
    for reach in [2**power for power in range((_known(x.shape[2]) - 1).bit_length())]:
        states, exponent = states + tf.exp(exponent) * _delayed(states, reach), exponent + _delayed(exponent, reach)
    states = states if initial_state is None else states + tf.exp(exponent) * initial_state[..., None]
    out = tf.reduce_sum(c * states, 2) if d is None else tf.reduce_sum(c * states, 2) + d[:, None] * wide
    return tf.cast(out if gate is None else out * tf.nn.silu(widened(gate)), x.dtype), states[..., -1]


def _delayed(x: Any, by: int) -> Any:
    return tf.pad(x[..., :-by], [[0, 0], [0, 0], [0, 0], [by, 0]])


def _known(length: int | None) -> int:
    if length is None:
        raise Unsupported("this composition must know its lengths")
    return length


OPS = {
    "add_rms_norm": composed(add_rms_norm),
    "grouped_matmul": composed(grouped_matmul),
    "linear_cross_entropy": composed(linear_cross_entropy),
    "top_p_filter": composed(top_p_filter),
    "moe_routing": composed(moe_routing),
    "causal_conv1d": composed(causal_conv1d),
    "selective_scan": composed(selective_scan),
}
