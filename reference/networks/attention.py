"""The arguments of attention."""

from typing import Any

import numpy as np
from numpy.random import Generator

from opconform import Tensor

from ..generators.attention import angle_tables


def attention(
    rng: Generator,
    width: int,
    heads: tuple[int, int],
    keys: int,
    queries: int | None = None,
    batch: int = 1,
    value_width: int | None = None,
    mask: str = "none",
    window: int | None = None,
    scale: float | None = None,
    soft_cap: float | None = None,
) -> dict[str, Any]:
    """`heads` are the query's and the key's. Without `queries` there are as many as keys.

    The mask `past` holds the `window` itself.
    """
    queries = queries or keys
    behind = np.arange(keys - queries, keys)[:, None] - np.arange(keys)  # the queries are the latest positions
    masks = {
        "none": None,
        "causal": None,
        "padding": np.arange(keys) < rng.integers(keys // 2, keys, (batch, 1, 1, 1)),
        "past": ((behind >= 0) & (behind < (window or keys)))[None, None],
        "bias": Tensor((1, heads[0], queries, keys), tame=True),
    }
    return {
        "query": Tensor((batch, heads[0], queries, width)),
        "key": Tensor((batch, heads[1], keys, width)),
        "value": Tensor((batch, heads[1], keys, value_width or width)),
        "mask": masks[mask],
        "is_causal": mask == "causal",
        "scale": scale,
        "window": None if mask == "past" else window,
        "soft_cap": soft_cap,
    }


def rotary(
    _: Generator, x: tuple[int, ...], pairs: int, base: float = 10_000, first: int = 0, interleaved: bool = False
) -> dict[str, Any]:
    return {"x": Tensor(x), **angle_tables(first + np.arange(x[2]), pairs, base), "interleaved": interleaved}
