from typing import Any

import paddle

from opconform import composed

from ..vocabulary import known_lengths, widened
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
    rows, keys = (paddle.arange(count, dtype="int32") for count in known_lengths([query.shape[0], key.shape[0]]))
    own = (rows[:, None] >= query_offsets[1:]).astype("int32").sum(1)
    start, end = paddle.gather(key_offsets, own)[:, None], paddle.gather(key_offsets, own + 1)[:, None]
    behind = (rows - paddle.gather(query_offsets, own + 1))[:, None] + end - keys
    seen = (keys >= start) & (keys < end) & in_reach(behind, is_causal, window)
    query, key, value = (each.transpose([1, 0, 2]) for each in (query, key, value))
    return attend(query, key, value, seen, scale, soft_cap).transpose([1, 0, 2])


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
    sequences, pages, queries, page_size, *rest = known_lengths(
        [*block_table.shape, query.shape[1], *key_cache.shape[1:]]
    )
    key, value = (
        paddle.gather(widened(cache), block_table.flatten())
        .reshape([sequences, pages * page_size, *rest])
        .transpose([0, 2, 1, 3])
        for cache in (key_cache, value_cache)
    )
    own = lengths[:, None, None, None] + paddle.arange(-queries, 0, dtype="int32")[:, None]
    seen = in_reach(own - paddle.arange(pages * page_size, dtype="int32"), True, window)
    return attend(query.transpose([0, 2, 1, 3]), key, value, seen, scale, soft_cap).transpose([0, 2, 1, 3])


def kv_cache_update(key_cache: Any, value_cache: Any, key: Any, value: Any, slots: Any) -> Any:
    return _written(key_cache, key, slots), _written(value_cache, value, slots)


def _written(cache: Any, new: Any, slots: Any) -> Any:
    """Padding goes to a spare slot at the end."""
    flat = cache.flatten(0, 1)
    return paddle.index_put(paddle.concat([flat, flat[:1]]), (slots,), new)[:-1].reshape(known_lengths(cache.shape))


OPS = {
    "variable_length_attention": composed(variable_length_attention),
    "paged_attention": composed(paged_attention),
    "kv_cache_update": composed(kv_cache_update),
}
