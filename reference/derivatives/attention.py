"""Attention, and the rotation that gives its queries and keys their positions."""

from dataclasses import replace

import numpy as np

from opconform import Array, Rounded

from ..attention import in_reach, pair_places
from .parts import Gradients, numbered, softmax_of


def scaled_dot_product_attention(
    g: Rounded,
    query: Rounded,
    key: Rounded,
    value: Rounded,
    mask: Rounded | Array | None,
    is_causal: bool,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Gradients:
    """The scores, the probabilities and the output may each be saved in the dtype."""
    batch, shared, keys, _ = key.shape
    sharing = query.shape[1] // shared
    key, value = (each.moved(lambda x: np.repeat(x, sharing, 1)) for each in (key, value))
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    scores = _product(query * scale, key.mT).widened(1)
    if soft_cap is not None:
        wave = (scores / soft_cap).map(np.tanh)
        scores = wave * soft_cap
    seen = in_reach(query.shape[-2], keys, is_causal, window) & (mask if isinstance(mask, np.ndarray) else True)
    if isinstance(mask, Rounded):
        seen = seen & (mask.value != -np.inf)
        scores = scores + mask.where(seen, 0)
    # Far enough below the others to weigh nothing, and yet finite.
    hidden = Rounded.exact(scores.value.min(initial=0) - 1000, g.row)
    weights = softmax_of(scores.where(seen, hidden), -1).where(seen, 0)
    along = _product(g[..., None, :], _product(weights, value)[..., None])[..., 0]
    by_scores = weights * (_product(g, value.mT) - along)

    def of_shared(x: Rounded) -> Rounded:
        return x.reshape(batch, shared, sharing, keys, x.shape[-1]).sum(2)[:, :, 0]

    by_products = by_scores if soft_cap is None else by_scores * (1 - wave * wave)
    by_query, by_key = _product(by_products, key) * scale, _product(by_products.mT, query) * scale
    return by_query, of_shared(by_key), of_shared(_product(weights.mT, g)), by_scores


def rotary_embedding(g: Rounded, cos: Rounded, sin: Rounded, interleaved: bool) -> Rounded:
    pairs, places = cos.shape[-1], numbered(g.shape)
    first, second = pair_places(pairs, interleaved)
    firsts = (g[first] * cos + g[second] * sin).scattered(places[first], g.shape)
    seconds = (g[second] * cos - g[first] * sin).scattered(places[second], g.shape)
    return (firsts + seconds).where(np.arange(g.shape[-1]) < 2 * pairs, g)


def _product(a: Rounded, b: Rounded) -> Rounded:
    """Through four products in a row the worst case allows anything, so here errors add as independent ones do.

    What they have in common, as a share of each term, adds up like the terms themselves.
    """
    worst = a @ b
    (ours, our_error), (theirs, their_error) = ((x.value**2, np.broadcast_to(x.error, x.shape) ** 2) for x in (a, b))
    scatter = np.sqrt((our_error + a.row.eps**2 * ours) @ (theirs + their_error) + ours @ their_error)
    common = worst.error * np.abs(worst.value) / (np.abs(a.value) @ np.abs(b.value))
    return replace(worst, error=np.fmin(worst.error, replace(worst, error=2 * scatter + common).widened(1).error))
