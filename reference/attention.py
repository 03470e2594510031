"""Attention, and the rotation that gives its queries and keys their positions."""

from types import EllipsisType

import numpy as np

from opconform import Array, Expected, Unspecified, require
from opconform.dtypes import finfo

from .checks import broadcast, open_if, require_fit, require_shape


def scaled_dot_product_attention(
    query: Array,
    key: Array,
    value: Array,
    mask: Array | None,
    is_causal: bool,
    scale: float | None,
    input_dtype: str,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Expected:
    _check_attention(query, key, value, mask)
    check_limits(window, soft_cap)
    if is_causal and mask is not None:
        raise Unspecified("torch refuses a mask beside is_causal, Paddle ignores it, and JAX applies both")
    if not key.shape[-2]:
        raise Unspecified("there is no key to attend to")
    key, value = (np.repeat(each, query.shape[1] // each.shape[1], 1) for each in (key, value))
    key, scale = key.swapaxes(-1, -2), query.shape[-1] ** -0.5 if scale is None else scale
    products = query @ key * scale
    capped = products if soft_cap is None else soft_cap * np.tanh(products / soft_cap)

    bias = np.zeros(())
    if mask is not None:
        bias = np.broadcast_to(np.where(mask, 0, -np.inf) if mask.dtype == bool else mask, products.shape)
    seen = np.broadcast_to(bias != -np.inf, products.shape) & in_reach(
        query.shape[-2], key.shape[-1], is_causal, window
    )
    scores = np.where(seen, capped + bias, -np.inf)
    below = scores.max(-1, keepdims=True) - scores
    weights = np.exp(-below)
    weights /= weights.sum(-1, keepdims=True)
    out, size = weights @ value, weights @ np.abs(value)

    # How far each score may be off, and then how far that can move a weighted mean of these values.
    eps, is_narrow = finfo(input_dtype).eps, finfo(input_dtype).is_low_precision
    terms = np.abs(query) @ np.abs(key)
    slip = min(2 * eps, finfo("float32").eps) * ((query.shape[-1] + 2) * terms * abs(scale) + np.abs(bias) + below)
    if is_narrow:
        slip += eps * (1.5 * np.abs(products) + np.abs(bias) + np.sqrt(query**2 @ key**2) * abs(scale))
    if soft_cap is not None:  # a tanh that is made of an exponential has an absolute error
        slip += min(2 * eps, finfo("float32").eps) * 8 * soft_cap + is_narrow * eps * 1.5 * np.abs(capped)
    slip = np.where(seen, slip, 0)
    sway = np.sqrt((weights * np.expm1(slip) ** 2).sum(-1, keepdims=True))
    spread = np.sqrt(np.abs(weights @ value**2 - out**2)) + 1e-7 * size
    moved = sway * spread / (weights * np.exp(-slip)).sum(-1, keepdims=True)
    lost_weight = max(finfo(input_dtype).smallest_subnormal / 2 / eps, 1e-30)
    underflow = np.abs(value).sum(-2, keepdims=True) * lost_weight

    is_nan = np.isnan(scores) & (np.isnan(query).any(-1, keepdims=True) | np.isnan(key).any(-2, keepdims=True))
    is_wild = ~(terms * max(abs(scale), 1) < finfo(input_dtype).max) | (slip > 30)
    unknown = is_wild.any(-1, keepdims=True) | ~seen.any(-1, keepdims=True)
    unknown = unknown | (~np.isfinite(value).all(-2, keepdims=True) & (1.0 * seen @ np.isnan(value) == 0))
    return Expected(
        out,
        size,
        key.shape[-1] + 8,
        formula_error=moved / eps + is_narrow * size + underflow,
        open=unknown & ~is_nan.any(-1, keepdims=True),
    )


def in_reach(queries: int, keys: int, is_causal: bool, window: int | None, first: int = 0) -> Array:
    """Which keys each query may see. The first query stands at the place of key `first`."""
    behind = np.arange(first, first + queries)[:, None] - np.arange(keys)
    return np.asarray(((behind >= 0) | (not is_causal)) & (window is None or np.abs(behind) < window))


def check_limits(window: int | None, soft_cap: float | None) -> None:
    open_if(window is not None and not 0 < window < 2**31, "some kernels take such a window for none")
    open_if(soft_cap is not None and not 0 < soft_cap < 2**31, "some kernels take such a cap for none")


def rotary_embedding(x: Array, cos: Array, sin: Array, interleaved: bool) -> Expected:
    require(x.ndim >= 2 and cos.ndim and sin.ndim, "x needs positions, and cos and sin an axis of angles")
    pairs = cos.shape[-1]
    for table in (cos, sin):
        require_shape(table, (x.shape[-2], pairs), "cos and sin need a row for each position")
    require(2 * pairs <= x.shape[-1], "there are more angles than pairs")
    first, second = pair_places(pairs, interleaved)
    out, size = x.copy(), np.zeros(x.shape)
    for place, along, across in ((first, x[first] * cos, -x[second] * sin), (second, x[second] * cos, x[first] * sin)):
        out[place], size[place] = along + across, np.abs(along) + np.abs(across)
    return Expected(out, size, 1.5, formula_error=size / 2)


def pair_places(pairs: int, interleaved: bool) -> list[tuple[EllipsisType, slice]]:
    """The index of the first element of each pair that is rotated, and that of the second."""
    if interleaved:
        return [(..., slice(0, 2 * pairs, 2)), (..., slice(1, 2 * pairs, 2))]
    return [(..., slice(pairs)), (..., slice(pairs, 2 * pairs))]


def _check_attention(query: Array, key: Array, value: Array, mask: Array | None) -> None:
    ranks = {query.ndim, key.ndim, value.ndim}
    require(min(ranks) >= 2, "query, key and value need positions and a width")
    open_if(ranks != {4}, "frameworks differ on tensors that are not (batch, heads, positions, width)")
    require(query.shape[-1] == key.shape[-1], "queries and keys need the same width")
    require(key.shape[-2] == value.shape[-2], "each key needs a value")
    batches = query.shape[:1], key.shape[:1], value.shape[:1]
    broadcast(*batches)
    heads, shared = query.shape[1], {key.shape[1], value.shape[1]}
    open_if(not heads or (heads == 1 and shared != {1}), "some frameworks broadcast the heads of query")
    require(all(count and heads % count == 0 for count in shared), "the heads of key must divide those of query")
    open_if(len({*batches}) > 1 or len(shared) > 1, "some frameworks broadcast the batch and the heads")
    require_fit(mask, (*query.shape[:3], key.shape[2]), "the mask")
    open_if(mask is not None and mask.ndim < 2, "some frameworks want a mask with queries and keys")
    open_if(not query.shape[-1], "the usual scale of no width is infinite")
