"""Arguments for attention over sequences of different lengths, and for its cache."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator

from opconform import Array, Draw, Tensor
from opconform.cases.data.attention import MATCHING_SCORE

from .attention import HEADS, WINDOWS

Heads = tuple[int, int]  # of the query, and of the key
_PAGE_SIZES = (16, 4, 1, 64)
_GARBAGE = {"nan": math.nan, "large": 1000.0}


def variable_length_attention(draw: Draw, window: int | None = None) -> dict[str, Any]:
    count, longest = draw.size("sequences", most=33), draw.size("keys", least=1, most=259) + (window or 0)
    width, heads = draw.size("width", least=1, most=128), HEADS[draw.pick("heads", list(HEADS))]
    keys = _lengths(draw.rng, min(count, 3) if longest > 32 else count, longest, edges=(0, 1))
    is_causal = draw.flag("is_causal")
    kind = draw.pick("queries", ("as-many", "fewer") if is_causal or window else ("as-many", "fewer", "more"))
    fewer = draw.rng.integers(0, keys, endpoint=True) + (keys == longest)
    queries = {"as-many": keys, "fewer": np.minimum(fewer, keys), "more": keys + 2 * (keys > 0)}[kind]
    return packed(draw.rng, width, heads, keys, queries, is_causal, window)


def windowed_sequences(draw: Draw) -> dict[str, Any]:
    return variable_length_attention(draw, draw.pick("window", WINDOWS))


def packed(
    rng: Generator,
    width: int,
    heads: Heads,
    keys: Sequence[int] | Array,
    queries: Sequence[int] | Array | None = None,
    is_causal: bool = True,
    window: int | None = None,
) -> dict[str, Any]:
    """`keys` and `queries` are counts, one for each sequence."""
    queries = keys if queries is None else queries
    query_offsets, key_offsets = (np.cumsum([0, *counts], dtype=np.int32) for counts in (queries, keys))
    rows, tokens = int(query_offsets[-1]), int(key_offsets[-1])
    start, end = np.repeat(key_offsets[:-1], queries), np.repeat(key_offsets[1:], queries)
    own = np.maximum(np.arange(rows) + end - np.repeat(query_offsets[1:], queries), start)
    reach = window or tokens
    seen = np.maximum(start, own - reach + 1), own if is_causal else np.minimum(end, own + reach) - 1
    query, key, value = _attending(rng, (rows, heads[0], width), (tokens, heads[1], width), np.arange(tokens), *seen)
    offsets = {"query_offsets": query_offsets, "key_offsets": key_offsets}
    return {"query": query, "key": key, "value": value, **offsets, "is_causal": is_causal, "window": window}


def paged_attention(draw: Draw, window: int | None = None) -> dict[str, Any]:
    count, longest = draw.size("sequences", most=33), draw.size("keys", least=1, most=4127)
    width, heads = draw.size("width", least=1, most=128), HEADS[draw.pick("heads", list(HEADS))]
    page_size, queries = draw.pick("page-size", _PAGE_SIZES), draw.pick("queries", (1, 3))
    longest += (window or 0) + (2 * page_size if longest < 64 else 0)  # so that even a small call has several pages
    edges = (0, 1, page_size - 1, page_size, page_size + 1)
    lengths = _lengths(draw.rng, min(count, 4) if longest > 200 else count, longest, edges)
    lengths = np.where(lengths, np.maximum(lengths, queries), 0)
    garbage = draw.pick("garbage", list(_GARBAGE))
    return paged(draw.rng, width, heads, lengths, page_size, queries, draw.flag("shares"), garbage, window)


def windowed_pages(draw: Draw) -> dict[str, Any]:
    return paged_attention(draw, draw.pick("window", WINDOWS))


def paged(
    rng: Generator,
    width: int,
    heads: Heads,
    lengths: Sequence[int] | Array,
    page_size: int = 16,
    queries: int = 1,
    shares: bool = False,
    garbage: str = "nan",
    window: int | None = None,
) -> dict[str, Any]:
    """The pages are shuffled, and all slots that hold no key hold garbage. Page 0 is spare, and pads the table.

    With `shares`, the first half of each sequence's whole pages are those of the longest, as with a common prompt.
    """
    ends = np.array(lengths, np.int32)
    needed = -(-ends // page_size)
    columns, pages = np.arange(needed.max(initial=0) + 1), int(needed.sum()) + 2
    table = np.zeros((len(ends), len(columns)), np.int32)
    table[columns < needed[:, None]] = 1 + rng.permutation(pages - 1)[1:]
    if shares and len(ends):
        table = np.where(columns < (ends[:, None] // page_size + 1) // 2, table[ends.argmax()], table)
    capacity = len(columns) * page_size
    slots = (table[..., None] * page_size + np.arange(page_size)).reshape(len(ends), capacity)
    is_used = np.isin(np.arange(pages * page_size), slots[np.arange(capacity) < ends[:, None]])

    def spoilt(cache: Array) -> Array:
        return np.where(is_used.reshape(pages, page_size, 1, 1), cache, _GARBAGE[garbage])

    start, own = np.arange(len(ends))[:, None] * capacity, np.maximum(ends[:, None] + np.arange(-queries, 0), 0)
    seen = start + np.maximum(own - (window or capacity) + 1, 0), start + own
    shapes = (len(ends), queries, heads[0], width), (pages, page_size, heads[1], width)
    query, *caches = _attending(rng, *shapes, slots.ravel(), *seen)
    key_cache, value_cache = (replace(cache, finish=spoilt) for cache in caches)
    tensors = {"query": query, "key_cache": key_cache, "value_cache": value_cache}
    return tensors | {"block_table": table, "lengths": ends, "window": window}


def kv_cache_update(draw: Draw) -> dict[str, Any]:
    tokens, heads = draw.size("tokens"), draw.size("heads", least=1, most=8)
    width = draw.size("width", least=1, most=259)
    page_size = draw.variant("page-size", (3, 16, 1), in_every_dtype=1)  # with an odd one, a cache has a ragged tail
    return written(draw.rng, tokens, heads, width, page_size, draw.flag("padded"))


def written(
    rng: Generator, tokens: int, heads: int, width: int, page_size: int = 16, padded: bool = True, pages: int = 0
) -> dict[str, Any]:
    """The first and the last slot are written, unless tokens are `padded`: a slot of -1 must not reach those."""
    pages = pages or (tokens // page_size + 4) | 1
    slots = 1 + rng.permutation(pages * page_size - 2)[:tokens]
    if padded:
        slots[1::3] = -1
    else:
        slots[:1], slots[-1:] = 0, pages * page_size - 1
    cache, new = Tensor((pages, page_size, heads, width)), Tensor((tokens, heads, width))
    return {"key_cache": cache, "value_cache": cache, "key": new, "value": new, "slots": slots}


def _lengths(rng: Generator, count: int, longest: int, edges: Sequence[int]) -> Array:
    """The longest, some edges and then any others, in no order."""
    lengths = [longest, *rng.permutation(edges), *rng.integers(1, longest, count, endpoint=True)]
    return rng.permutation(np.minimum(lengths, longest)[:count])


def _attending(
    rng: Generator, of_query: tuple[int, ...], of_key: tuple[int, ...], slots: Array, first: Array, last: Array
) -> list[Tensor]:
    """The query, the key and the value, with their exact-answer data. Query i sees `slots[first[i] : last[i] + 1]`."""
    seed, (heads, width), key_heads = rng.integers(2**32), of_query[-2:], of_key[-2]

    def joint(which: int, data_class: str) -> Array:
        own = np.random.default_rng(seed)
        codes = own.choice([-1, 1], (math.prod(of_key[:-2]), key_heads, width))
        if data_class == "even-weights":
            is_marked = np.arange(len(codes))[:, None, None] % width == np.arange(width)
            query, value = np.zeros(of_query), is_marked * own.choice([1, 2, 4, 8], (len(codes), key_heads, 1))
        else:  # half of the queries match the first or the last key that they see
            share = np.clip(own.uniform(-0.5, 1.5, (first.size, heads)), 0, 1)
            matched = np.rint(first.reshape(-1, 1) + share * (last - first).reshape(-1, 1)).astype(int)
            chosen = codes[slots[matched], np.arange(heads) // (heads // key_heads)]
            query, value = chosen * round(MATCHING_SCORE / math.sqrt(width)), own.integers(-3, 4, codes.shape)
        return np.reshape((query, codes, value)[which], of_key if which else of_query)

    return [Tensor(shape, joint=partial(joint, which)) for which, shape in enumerate((of_query, of_key, of_key))]
