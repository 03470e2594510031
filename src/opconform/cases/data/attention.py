"""Data on which attention has an exact answer. Each fills the queries, the keys and the values together."""

import math

import numpy as np

from opconform.cases.data.operand import Operand
from opconform.cases.data.sums import small_integers
from opconform.dtypes import Array

MATCHING_SCORE = 48  # at the usual scale; so far above the others that they weigh nothing


def even_weights(query: Operand, key: Operand, value: Operand) -> tuple[Array, Array, Array]:
    """All scores are 0, and each key has a value in one column. So a column counts a few of the keys that are seen.

    Among ordinary values, one key too many or too few of a thousand would be lost in the rounding.
    """
    *_, keys, width = shape = value.tensor.shape
    is_marked = np.arange(keys)[:, None] % width == np.arange(width)
    heights = value.rng.choice([1, 2, 4, 8], (*shape[:-1], 1))
    heights[..., [0, -1], :] = 8  # the ends are the likeliest to be missed
    return np.zeros(query.size), small_integers(key), is_marked * heights


def one_key_each(query: Operand, key: Operand, value: Operand) -> tuple[Array, Array, Array]:
    """Keys are random signs, and each query is a multiple of one of them. So its result is that key's value.

    A query matches no key beyond the diagonal, which a causal mask would hide. The last one matches the last key.
    """
    batch, heads, queries, width = query.tensor.shape
    keys = key.tensor.shape[2]
    codes = np.reshape(key.signs(), key.tensor.shape)
    latest = np.clip(np.arange(queries) + keys - queries, 0, None)
    matched = query.rng.integers(0, latest, (batch, heads, queries), endpoint=True)
    matched[-1, -1, -1] = keys - 1
    served_by = np.arange(heads) // (heads // codes.shape[1])
    chosen = codes[np.arange(batch)[:, None, None], served_by[:, None], matched]
    return chosen * round(MATCHING_SCORE / math.sqrt(width)), codes, small_integers(value)
