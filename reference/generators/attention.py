"""Arguments for attention."""

from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor

HEADS = {"as-many": (2, 2), "grouped": (4, 2), "shared": (3, 1)}
WINDOWS = (3, 1, 16, 64)
_MASKS = ("none", "causal", "boolean", "padding", "additive", "additive-inf")


def scaled_dot_product_attention(draw: Draw) -> dict[str, Any]:
    batch, queries = draw.size("batch", most=17), draw.size("queries", most=259)
    keys, width = draw.size("keys", least=1, most=4127), draw.size("width", least=1, most=128)
    if max(queries, keys) > 256:
        batch = min(batch, 1)
    heads, key_heads = HEADS[draw.pick("heads", list(HEADS))]
    value_width = width + 3 * (draw.variant("values", ("as-wide", "wider")) == "wider")
    # A causal mask would hide nearly all of a long run of keys.
    kind = draw.pick("mask", [kind for kind in _MASKS if kind != "causal" or keys < 256])
    seen = draw.rng.random((batch, heads, queries, keys)) < 0.6
    seen[..., keys // 2] = True
    masks = {
        "boolean": seen,
        "padding": np.arange(keys) <= draw.rng.integers(keys // 2, keys, (batch, 1, 1, 1)),
        "additive": Tensor((1, heads, queries, keys), tame=True, finish=_favouring_the_end),
        "additive-inf": Tensor(seen.shape, tame=True, finish=lambda bias: np.where(seen, bias, -np.inf)),
    }
    return {
        "query": Tensor((batch, heads, queries, width)),
        "key": Tensor((batch, key_heads, keys, width)),
        "value": Tensor((batch, key_heads, keys, value_width)),
        "mask": masks.get(kind),
        "is_causal": kind == "causal",
    }


def windowed(draw: Draw) -> dict[str, Any]:
    """There are more positions than a window holds."""
    window = draw.pick("window", WINDOWS)
    batch, positions, width = (
        draw.size("batch", most=2),
        window + draw.size("positions", most=259),
        draw.size("width", least=1, most=128),
    )
    heads, key_heads = HEADS[draw.pick("heads", list(HEADS))]
    kind = draw.pick("mask", ("causal", "none", "additive"))
    return {
        "query": Tensor((batch, heads, positions, width)),
        "key": Tensor((batch, key_heads, positions, width)),
        "value": Tensor((batch, key_heads, positions, width)),
        "mask": Tensor((1, heads, positions, positions), tame=True) if kind == "additive" else None,
        "is_causal": kind == "causal",
        "window": window,
    }


def rotary_embedding(draw: Draw) -> dict[str, Any]:
    batch, positions, pairs = draw.size("batch", most=17), draw.size("positions"), draw.size("pairs", least=1, most=64)
    return {
        "x": Tensor((batch, 2, positions, 2 * pairs + 4 * draw.flag("partial"))),
        **angle_tables(np.arange(positions) + 1, pairs),
    }


def angle_tables(positions: Array, pairs: int, base: float = 10_000) -> dict[str, Tensor]:
    """The `cos` and `sin` of a rotary embedding, with a row for each position."""
    angles = np.outer(positions, float(base) ** (-np.arange(pairs) / pairs))
    return {
        "cos": Tensor(angles.shape, tame=True, finish=lambda _: np.cos(angles)),
        "sin": Tensor(angles.shape, tame=True, finish=lambda _: np.sin(angles)),
    }


def _favouring_the_end(bias: Array) -> Array:
    """Among thousands of keys, an ordinary last element would be lost in the rounding."""
    bias.flat[-1:] += np.log(bias.shape[-1])
    return bias
