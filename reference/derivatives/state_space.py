"""The two layers of a state-space model."""

from functools import reduce
from operator import add

import numpy as np
from scipy import special

from opconform import Rounded

from ..state_space import SINGLE, scan
from .activation import silu, swiglu
from .parts import Gradients, joined


def causal_conv1d(
    g: list[Rounded],
    x: Rounded,
    weight: Rounded,
    bias: Rounded | None,
    initial_state: Rounded | None,
    activation: str | None,
) -> Gradients:
    (by_out, by_state), length, taps = g, x.shape[2], weight.shape[1]
    history = joined([initial_state or _zeros(by_state), x], -1)
    shifted = [history[..., tap : tap + length] for tap in range(taps)]
    if activation:
        total = reduce(add, (each * weight[:, tap, None] for tap, each in enumerate(shifted)))
        by_out = silu(by_out, total if bias is None else total + bias[:, None])
    terms = (_padded(by_out * weight[:, tap, None], tap, taps - 1 - tap) for tap in range(taps))
    by_history = reduce(add, terms, _padded(by_state, length, 0))
    by_weight = joined([(by_out * each).sum((0, 2))[0] for each in shifted], -1)
    return by_history[..., taps - 1 :], by_weight, by_out.sum((0, 2))[0, :, 0], by_history[..., : taps - 1]


def selective_scan(
    g: list[Rounded],
    x: Rounded,
    delta: Rounded,
    a: Rounded,
    b: Rounded,
    c: Rounded,
    d: Rounded | None,
    gate: Rounded | None,
    delta_bias: Rounded | None,
    initial_state: Rounded | None,
    delta_softplus: bool,
) -> Gradients:
    """The gradient of the states is the same recurrence, from the last position to the first."""
    (by_out, by_last), (batch, groups, count, length) = g, b.shape
    sharing = x.shape[1] // groups
    b, c = (each.moved(lambda x: np.repeat(x, sharing, 1)) for each in (b, c))
    raw = delta if delta_bias is None else delta + delta_bias[:, None]
    step = raw.map(lambda x: np.logaddexp(x, 0)) if delta_softplus else raw
    exponent, push = step[:, :, None] * a[..., None], (step * x)[:, :, None]
    states = _scanned(exponent, push * b, initial_state or _zeros(by_last))
    by_gate = None
    if gate is not None:
        out = (c * states[..., 1:]).sum(2)[:, :, 0]
        by_gate, by_out = swiglu(by_out, gate, out if d is None else out + d[:, None] * x)

    pulls = _padded(by_out[:, :, None] * c, 1, 0)
    by_states = _scanned(exponent[..., ::-1], pulls[..., -2::-1], pulls[..., -1] + by_last)[..., ::-1]
    by_exponent = by_states[..., 1:] * exponent.map(np.exp) * states[..., :-1]
    by_push = (by_states[..., 1:] * b).sum(2)[:, :, 0]
    by_step = (by_exponent * a[..., None]).sum(2)[:, :, 0] + by_push * x
    by_raw = by_step * raw.map(special.expit) if delta_softplus else by_step

    def of_groups(terms: Rounded) -> Rounded:
        return terms.reshape(batch, groups, sharing, count, length).sum(2)[:, :, 0]

    return (
        by_push * step if d is None else by_push * step + by_out * d[:, None],
        by_raw,
        (by_exponent * step[:, :, None]).sum((0, 3))[0, ..., 0],
        of_groups(by_states[..., 1:] * push),
        of_groups(by_out[:, :, None] * states[..., 1:]),
        (by_out * x).sum((0, 2))[0, :, 0],
        by_gate,
        by_raw.sum((0, 2))[0, :, 0],
        by_states[..., 0],
    )


def _scanned(exponent: Rounded, inflow: Rounded, start: Rounded) -> Rounded:
    """The decays and the state stay in float32 from one position to the next."""
    decay = np.exp(exponent.value)
    value, size = scan(decay, np.stack([inflow.value, inflow.size]), np.stack([start.value, start.size]))
    slip = decay * (np.expm1(exponent.error) + 4 * SINGLE.eps) * size[..., :-1]
    error = scan(decay, inflow.error + slip, np.broadcast_to(start.error, start.shape))
    return Rounded(value, start.row, size, error).widened(1)


def _padded(x: Rounded, before: int, after: int) -> Rounded:
    """With zeros along the last axis."""
    return x.moved(lambda part: np.pad(part, [*[(0, 0)] * (x.ndim - 1), (before, after)]))


def _zeros(like: Rounded) -> Rounded:
    return Rounded.exact(np.zeros(like.shape), like.row)
