"""Attention over sequences that lie end to end."""

import numpy as np

from opconform import Array, Rounded

from ..attention import in_reach
from ..ragged import spans
from .attention import scaled_dot_product_attention
from .parts import Gradients, joined


def variable_length_attention(
    g: Rounded,
    query: Rounded,
    key: Rounded,
    value: Rounded,
    query_offsets: Array,
    key_offsets: Array,
    is_causal: bool,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Gradients:
    def of_sequence(g: Rounded, *tensors: Rounded) -> list[Rounded]:
        queries, keys = g.shape[0], tensors[1].shape[0]
        if not (queries and keys):
            return [Rounded.exact(np.zeros(each.shape), g.row) for each in tensors]
        seen = in_reach(queries, keys, is_causal, window, first=keys - queries)
        g, query, key, value = (each.moved(lambda x: x.swapaxes(0, 1)[None]) for each in (g, *tensors))
        gradients = scaled_dot_product_attention(g, query, key, value, seen, False, scale, soft_cap=soft_cap)
        return [each.moved(lambda x: x[0].swapaxes(0, 1)) for each in gradients[:3] if each]

    every = [(slice(0), slice(0)), *spans(query_offsets, key_offsets)]  # so that there is something to join
    parts = [of_sequence(g[rows], query[rows], key[keys], value[keys]) for rows, keys in every]
    return tuple(joined(of_tensor, 0) for of_tensor in zip(*parts, strict=True))
