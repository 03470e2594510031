"""Sorting, searching and counting."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from opconform import AnyOf, Array, Expected, Unspecified, require
from opconform.expected import Claim

from .indexing import reduce_at


def sort(x: Array, axis: int, descending: bool) -> Expected:
    ascending = np.sort(x, axis)
    return Expected(np.flip(ascending, axis) if descending else ascending, singular=_has_ties(ascending, axis))


def argsort(x: Array, axis: int, descending: bool) -> Expected:
    positive_zero = (x == 0) & ~np.signbit(x)
    return Expected(_order([x], axis, descending), also=(_order([positive_zero, x], axis, descending),))


def top_k(x: Array, k: int, axis: int, largest: bool) -> AnyOf:
    require(0 <= k <= x.shape[axis], "k must lie between 0 and the length of the axis")
    order = _order([x], axis, largest)
    ordered = np.take_along_axis(x, order, axis)
    best = np.take(ordered, np.arange(k), axis)

    def claims(values: Array, indices: Array) -> Iterator[Claim]:
        yield "values", values, best
        yield "x at the indices", np.take_along_axis(x, indices, axis), best
        distinct = np.diff(np.sort(indices, axis), axis=axis, prepend=-1) > 0
        yield "the indices are distinct and not negative", distinct, np.ones_like(distinct)

    tied = _has_ties(np.take(ordered, np.arange(min(k + 1, x.shape[axis])), axis), axis)
    example: tuple[Any, ...] = (Expected(best, singular=tied), np.take(order, np.arange(k), axis))
    return AnyOf(example, claims)


def searchsorted(sequence: Array, values: Array, side: str) -> Expected:
    require(sequence.ndim == 1, "the sequence must be a vector")
    require(side in ("left", "right"), f"there is no side {side}")
    return Expected(np.searchsorted(sequence, values, "left" if side == "left" else "right"), open=np.isnan(values))


def unique(x: Array) -> AnyOf:
    if x.ndim != 1:
        raise Unspecified("libraries disagree on the shape of the inverse")
    distinct, places, occurrences = np.unique(x, return_inverse=True, return_counts=True, equal_nan=False)

    def claims(values: Array, inverse: Array, counts: Array) -> Iterator[Claim]:
        yield "the values in order", np.sort(values), distinct
        yield "the values at the inverse", values[inverse], x
        yield "counts", counts, np.bincount(inverse, minlength=len(values))

    return AnyOf((distinct, places, occurrences), claims)


def bincount(x: Array, weights: Array | None, minlength: int, input_dtype: str) -> Array | Expected:
    require(minlength >= 0 and np.all(x >= 0), "neither x nor minlength may be negative")
    places = x.astype(np.int64)
    counts = np.bincount(places, minlength=minlength)
    if weights is None:
        return counts
    require(weights.shape == x.shape, "each number needs one weight")
    sums = reduce_at(np.zeros(counts.shape), places, weights, input_dtype)
    assert isinstance(sums, Expected)
    return replace(sums, dtype=input_dtype)


def _order(keys: list[Array], axis: int, descending: bool) -> Array:
    """Stable, by the last key first."""
    if not descending:
        return np.asarray(np.lexsort(keys, axis))
    backwards = np.lexsort([np.flip(key, axis) for key in keys], axis)
    return np.asarray(keys[0].shape[axis] - 1 - np.flip(backwards, axis))


def _has_ties(ordered: Array, axis: int) -> bool:
    """Tied elements may take each other's places, and with them each other's gradients."""
    lanes = np.moveaxis(ordered, axis, 0)
    return bool(np.any(lanes[1:] == lanes[:-1]))
