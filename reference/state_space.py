"""The two layers of a state-space model. Each takes the state that an earlier call left, and returns the next."""

import numpy as np

from opconform import Array, Expected, require
from opconform.dtypes import finfo

from .activation import UNDERFLOW, sigmoid
from .checks import open_if, require_shape

SINGLE = finfo("float32")
LONGEST_CHUNK = 256  # in which a kernel takes each decay from a difference of running sums


def causal_conv1d(
    x: Array, weight: Array, bias: Array | None, initial_state: Array | None, activation: str | None, input_dtype: str
) -> tuple[Expected, Array]:
    require(
        x.ndim == 3 and weight.ndim == 2, "x needs a batch, channels and positions, and weight taps for each channel"
    )
    require(activation in (None, "silu"), f"there is no activation called {activation}")
    (batch, channels, length), taps = x.shape, weight.shape[1]
    require(len(weight) == channels and taps, "each channel needs taps")
    require_shape(bias, (channels,), "each channel needs a bias")
    require_shape(initial_state, (batch, channels, taps - 1), "the state holds one input fewer than there are taps")
    history = np.concatenate([np.zeros((batch, channels, taps - 1)) if initial_state is None else initial_state, x], -1)
    terms = np.stack([history[..., tap : tap + length] * weight[:, tap, None] for tap in range(taps)])
    shift, state = 0.0 if bias is None else bias[:, None], history[..., length:]
    total, magnitude = terms.sum(0) + shift, np.abs(terms).sum(0) + np.abs(shift)
    facts = finfo(input_dtype)
    # A kernel need not multiply the zeros before the first position.
    is_open = (initial_state is None) & (np.arange(length) < taps - 1) & ~np.isfinite(weight).all(1, keepdims=True)
    is_open = is_open | (np.isfinite(magnitude) & (magnitude > facts.max))
    rounded = facts.is_low_precision * magnitude  # each product, and their sum
    if activation is None:
        is_held = np.all(magnitude <= 2.0**facts.digits)
        return Expected(total, magnitude, taps + 2, rounded, 0.0 if is_held else None, open=is_open), state
    out = total * sigmoid(total)
    roundings = 1.1 * (taps + 2) + 16  # the slope of silu is at most 1.1
    return Expected(
        out, magnitude, roundings, 1.7 * rounded + 2 * np.abs(out), open=is_open | (total == -np.inf)
    ), state


def selective_scan(
    x: Array,
    delta: Array,
    a: Array,
    b: Array,
    c: Array,
    d: Array | None,
    gate: Array | None,
    delta_bias: Array | None,
    initial_state: Array | None,
    delta_softplus: bool,
    input_dtype: str,
) -> tuple[Expected, Expected]:
    _check_scan(x, delta, a, b, c, d, gate, delta_bias, initial_state)
    facts = finfo(input_dtype)
    coarse = facts.is_low_precision * facts.eps
    raw = delta if delta_bias is None else delta + delta_bias[:, None]
    step = np.logaddexp(raw, 0) if delta_softplus else raw
    open_if(not (np.all(step >= 0) and np.all(a <= 0)), "the state grows, and with it any error")
    step_error = (step + np.abs(raw) * sigmoid(raw) * delta_softplus) * (coarse / 2 + SINGLE.eps)
    step_error += delta_softplus * (1 + 8 * step) * SINGLE.eps  # as from log(1 + exp(x))

    # From here on the axes are the batch, the channels, the states and the positions.
    b, c = (np.repeat(each, x.shape[1] // each.shape[1], 1) for each in (b, c))
    step, step_error, rate, push = step[:, :, None], step_error[:, :, None], -a[..., None], b * x[:, :, None]
    start = np.zeros(b.shape[:3]) if initial_state is None else initial_state
    decay = np.exp(-step * rate)
    states, sizes = scan(decay, np.stack([step * push, step * np.abs(push)]), np.stack([start, np.abs(start)]))
    slip = np.expm1(np.minimum(step_error * rate, 30)) + (4 + step * rate) * SINGLE.eps
    # Any product may underflow, and so may the decay over any stretch.
    lost = SINGLE.smallest_normal * (2 + step + np.abs(b) + np.abs(x[:, :, None]))
    errors = scan(decay, decay * slip * sizes[..., :-1] + step_error * np.abs(push) + lost, np.zeros(start.shape))
    errors += 16 * SINGLE.smallest_normal * np.maximum.accumulate(sizes, -1)
    spent = np.cumsum(np.concatenate([np.zeros((*start.shape, 1)), step * rate], -1), -1)
    spent = spent - spent[..., np.maximum(np.arange(spent.shape[-1]) - LONGEST_CHUNK, 0)]
    errors += sizes * (2 * coarse + (4 + 2 * np.minimum(spent, 16 * UNDERFLOW)) * SINGLE.eps)

    skipped = 0.0 if d is None else d[:, None] * x
    out, size = (c * states[..., 1:]).sum(2) + skipped, (np.abs(c) * sizes[..., 1:]).sum(2) + np.abs(skipped)
    error = (np.abs(c) * errors[..., 1:]).sum(2) + coarse * size + (a.shape[1] + 2) * SINGLE.smallest_normal
    # A product of matrices carries a NaN or an infinity to the earlier positions of its chunk.
    is_wild = ~((sizes < facts.max).all((2, 3)) & (size < facts.max).all(2))[..., None]
    is_open = is_wild
    if gate is not None:
        factor = gate * sigmoid(gate)
        out, size, error = out * factor, size * np.abs(factor), error * np.abs(factor)
        error += np.abs(out) * (2 * coarse + (16 + np.clip(-gate, 0, UNDERFLOW)) * SINGLE.eps)
        is_open = is_open | np.isinf(gate) | (sigmoid(gate) < 2 * facts.smallest_normal)
    has_nan = np.isnan(x) | np.isnan(b).any(2)
    last = Expected(states[..., -1], sizes[..., -1], 1, errors[..., -1] / SINGLE.eps, open=is_wild)
    return Expected(out, size, a.shape[1] + 4, error / facts.eps, open=is_open & (has_nan.cumsum(-1) == 0)), last


def scan(decay: Array, inflow: Array, start: Array) -> Array:
    """`start`, and then `decay * state + inflow` for each position of the last axis."""
    states = np.moveaxis(np.concatenate([start[..., None], inflow], -1), -1, 0).copy()
    for before, state, factor in zip(states, states[1:], np.moveaxis(decay, -1, 0), strict=False):
        state += factor * before
    return np.moveaxis(states, 0, -1)


def _check_scan(
    x: Array,
    delta: Array,
    a: Array,
    b: Array,
    c: Array,
    d: Array | None,
    gate: Array | None,
    delta_bias: Array | None,
    initial_state: Array | None,
) -> None:
    require(x.ndim == 3 and a.ndim == 2, "x needs a batch, channels and positions, and a the states of each channel")
    open_if(
        b.ndim in (2, 3) or c.ndim in (2, 3), "some kernels take b and c with no groups, or the same at each position"
    )
    require(b.ndim == 4 and b.shape == c.shape, "b and c need the same batch, groups, states and positions")
    (batch, channels, length), groups, states = x.shape, b.shape[1], a.shape[1]
    require(len(a) == channels and b.shape == (batch, groups, states, length), "a, b and c do not fit x")
    open_if(not (channels and states and length), "there is no state, or no position")
    require(groups and channels % groups == 0, "the groups must divide the channels")
    for each in (delta, gate):
        require_shape(each, x.shape, "delta and gate need the shape of x")
    for each in (d, delta_bias):
        require_shape(each, (channels,), "d and delta_bias need an element for each channel")
    require_shape(initial_state, (batch, channels, states), "the state does not fit x and a")
