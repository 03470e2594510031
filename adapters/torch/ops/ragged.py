from typing import Any

import torch

from opconform import composed

from .attention import attend, in_reach


def variable_length_attention(
    query: Any,
    key: Any,
    value: Any,
    query_offsets: Any,
    key_offsets: Any,
    is_causal: bool,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    rows, keys = torch.arange(query.shape[0])[:, None], torch.arange(key.shape[0])
    own = (rows >= query_offsets[1:]).sum(1, keepdim=True)
    start, end = key_offsets[own], key_offsets[own + 1]
    seen = (keys >= start) & (keys < end) & in_reach(rows + end - query_offsets[own + 1] - keys, is_causal, window)
    query, key, value = (each.transpose(0, 1) for each in (query, key, value))
    return attend(query, key, value, seen, scale, soft_cap).transpose(0, 1)


def paged_attention(
    query: Any,
    key_cache: Any,
    value_cache: Any,
    block_table: Any,
    lengths: Any,
    scale: float | None,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Any:
    key, value = (cache[block_table].flatten(1, 2).transpose(1, 2) for cache in (key_cache, value_cache))
    behind = lengths[:, None, None, None] + torch.arange(-query.shape[1], 0)[:, None] - torch.arange(key.shape[2])
    return attend(query.transpose(1, 2), key, value, in_reach(behind, True, window), scale, soft_cap).transpose(1, 2)


def kv_cache_update(key_cache: Any, value_cache: Any, key: Any, value: Any, slots: Any, in_place: bool = False) -> Any:
    pairs = (key_cache, key), (value_cache, value)
    if in_place:
        kept, page_size = slots >= 0, key_cache.shape[1]
        return tuple(
            cache.index_put_((slots[kept] // page_size, slots[kept] % page_size), new[kept]) for cache, new in pairs
        )
    return tuple(_written(cache, new, slots) for cache, new in pairs)


def _written(cache: Any, new: Any, slots: Any) -> Any:
    """Padding goes to a spare slot at the end."""
    flat = cache.flatten(0, 1)
    return torch.cat([flat, flat[:1]]).index_put((slots,), new)[:-1].reshape(cache.shape)


OPS = {
    "variable_length_attention": composed(variable_length_attention),
    "paged_attention": composed(paged_attention),
    "kv_cache_update": composed(kv_cache_update),
}
