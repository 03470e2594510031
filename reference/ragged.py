"""Attention over sequences of different lengths, which lie end to end or in the pages of a cache."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from opconform import Array, Expected, OutOfRange, require

from .attention import check_limits, in_reach, scaled_dot_product_attention
from .checks import open_if, require_integers

_FIELDS = ("value", "magnitude", "roundings", "formula_error", "open")


def variable_length_attention(
    query: Array,
    key: Array,
    value: Array,
    query_offsets: Array,
    key_offsets: Array,
    is_causal: bool,
    scale: float | None,
    input_dtype: str,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Expected:
    require(query.ndim == key.ndim == value.ndim == 3, "query, key and value need tokens, heads and a width")
    _check_heads(query, key, value, window, soft_cap)
    for offsets, tokens in ((query_offsets, query), (key_offsets, key)):
        require_integers(offsets, 1, "the offsets")
        is_cover = len(offsets) and offsets[0] == 0 and offsets[-1] == len(tokens) and np.all(np.diff(offsets) >= 0)
        open_if(not is_cover, "kernels trust that the offsets rise from 0 to the number of tokens")
    require(len(query_offsets) == len(key_offsets), "each sequence needs queries and keys")
    result = _Result(query.shape)
    for rows, keys in spans(query_offsets, key_offsets):
        result.attend(rows, query[rows], key[keys], value[keys], is_causal, scale, input_dtype, window, soft_cap)
    return result.expected


def spans(query_offsets: Array, key_offsets: Array) -> Iterator[tuple[slice, slice]]:
    """The queries and the keys of each sequence."""
    for rows, keys in zip(pairwise(query_offsets), pairwise(key_offsets), strict=True):
        yield slice(*rows), slice(*keys)


def paged_attention(
    query: Array,
    key_cache: Array,
    value_cache: Array,
    block_table: Array,
    lengths: Array,
    scale: float | None,
    input_dtype: str,
    window: int | None = None,
    soft_cap: float | None = None,
) -> Expected:
    require(query.ndim == key_cache.ndim == value_cache.ndim == 4, "the query and the caches need four axes")
    _check_heads(query, key_cache, value_cache, window, soft_cap)
    require_integers(block_table, 2, "the block table")
    require_integers(lengths, 1, "the lengths")
    require(len(query) == len(block_table) == len(lengths), "each sequence needs a row of the table and a length")
    capacity = block_table.shape[1] * key_cache.shape[1]
    open_if(not capacity or not query.shape[1], "a sequence has no room for a key, or no query")
    if np.any((block_table < 0) | (block_table >= len(key_cache))) or np.any((lengths < 0) | (lengths > capacity)):
        raise OutOfRange("a page or a length is out of range")
    result = _Result(query.shape)
    for at, (pages, length) in enumerate(zip(block_table, lengths, strict=True)):
        key, value = (np.concatenate(cache[pages])[:length] for cache in (key_cache, value_cache))
        result.attend(at, query[at], key, value, True, scale, input_dtype, window, soft_cap)
    return result.expected


def kv_cache_update(
    key_cache: Array, value_cache: Array, key: Array, value: Array, slots: Array, in_place: bool = False
) -> tuple[Array, ...]:
    require(key_cache.ndim == 4 and key_cache.shape == value_cache.shape, "the caches need the same four axes")
    require_integers(slots, 1, "the slots")
    require(key.shape == value.shape == (len(slots), *key_cache.shape[2:]), "each slot needs a key and a value")
    pages, page_size, heads, width = key_cache.shape
    open_if(not key_cache.size, "the cache is empty")
    if np.any((slots < -1) | (slots >= pages * page_size)):
        raise OutOfRange("a slot is out of range")
    places = slots[slots >= 0]
    open_if(len(np.unique(places)) < len(places), "two tokens race for one slot")
    caches = key_cache.copy(), value_cache.copy()
    for cache, tokens in zip(caches, (key, value), strict=True):
        cache.reshape(-1, heads, width)[places] = tokens[slots >= 0]
    return caches


class _Result:
    """Filled in one sequence at a time. What no sequence fills is open."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._fields = {name: np.ones(shape, bool) if name == "open" else np.zeros(shape) for name in _FIELDS}

    def attend(
        self,
        rows: slice | int,
        query: Array,
        key: Array,
        value: Array,
        is_causal: bool,
        scale: float | None,
        dtype: str,
        window: int | None,
        soft_cap: float | None,
    ) -> None:
        if not (len(query) and len(key)):
            return
        seen = in_reach(len(query), len(key), is_causal, window, first=len(key) - len(query))
        query, key, value = (each.swapaxes(0, 1)[None] for each in (query, key, value))
        part = scaled_dot_product_attention(query, key, value, seen, False, scale, dtype, soft_cap=soft_cap)
        for name, whole in self._fields.items():
            whole[rows] = np.broadcast_to(getattr(part, name), query.shape)[0].swapaxes(0, 1)

    @property
    def expected(self) -> Expected:
        value, magnitude, roundings, formula_error, is_open = self._fields.values()
        return Expected(value, magnitude, roundings, formula_error, open=is_open)


def _check_heads(query: Array, key: Array, value: Array, window: int | None, soft_cap: float | None) -> None:
    require(key.shape[:-1] == value.shape[:-1], "each key needs a value")
    require(query.shape[-1] == key.shape[-1], "queries and keys need the same width")
    open_if(key.shape != value.shape, "only some kernels take values of another width")
    open_if(0 in (*query.shape[-2:], key.shape[-2]), "there are no heads, or they have no width")
    require(query.shape[-2] % key.shape[-2] == 0, "the heads of key must divide those of query")
    check_limits(window, soft_cap)
