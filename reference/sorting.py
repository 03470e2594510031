"""Sorting, searching and counting."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from opconform import AnyOf, Array, Expected, OutOfRange, Unspecified, dtypes, require, require_buildable
from opconform.expected import Claim

from .checks import axis_of, open_if
from .indexing import reduce_at


def sort(x: Array, axis: int, descending: bool) -> Expected:
    axis_of(axis, x.ndim)
    ascending = np.sort(x, axis)
    ordered = np.flip(ascending, axis) if descending else ascending
    return Expected(ordered, singular=_tied(ordered, axis))


def argsort(x: Array, axis: int, descending: bool) -> Expected:
    axis_of(axis, x.ndim)
    positive_zero = (x == 0) & ~np.signbit(x)
    return Expected(_order([x], axis, descending), also=(_order([positive_zero, x], axis, descending),))


def top_k(x: Array, k: int, axis: int, largest: bool) -> AnyOf:
    open_if(not x.ndim, "some frameworks take a tensor of rank 0 as a vector")
    require(0 <= k <= x.shape[axis_of(axis, x.ndim)], "k must lie between 0 and the length of the axis")
    order = _order([x], axis, largest)
    ordered = np.take_along_axis(x, order, axis)
    best = np.take(ordered, np.arange(k), axis)

    def claims(values: Array, indices: Array) -> Iterator[Claim]:
        yield "values", values, best
        yield "x at the indices", np.take_along_axis(x, indices, axis), best
        distinct = np.diff(np.sort(indices, axis), axis=axis, prepend=-1) > 0
        yield "the indices are distinct and not negative", distinct, np.ones_like(distinct)

    tied = np.take(_tied(ordered, axis), np.arange(k), axis)
    example: tuple[Any, ...] = (Expected(best, singular=tied), np.take(order, np.arange(k), axis))
    return AnyOf(example, claims)


def searchsorted(sequence: Array, values: Array, side: str, sorter: Array | None = None) -> Expected:
    open_if(sequence.ndim > 1, "some frameworks search a batch of sequences")
    require(sequence.ndim == 1, "the sequence must be a vector")
    require(side in ("left", "right"), f"there is no side {side}")
    if sorter is not None:
        sequence = _through(sorter, sequence)
    places = np.searchsorted(sequence, values, "left" if side == "left" else "right")
    # Where -0 counts as smaller, the left of 0 and the right of -0 both lie between the two kinds of zero.
    negative, is_zero = np.signbit(sequence), values == 0
    between = np.where(is_zero & (np.signbit(values) == (side == "right")), np.count_nonzero(negative), places)
    zeros_out_of_order = np.any(negative[1:] > negative[:-1])
    return Expected(places, also=(between,), open=np.isnan(values) | is_zero & zeros_out_of_order)


def isin(x: Array, y: Array, invert: bool, y_type: str | None = None) -> Array:
    """Python compares an integer with a float exactly, and finds no NaN in a set of other NaNs."""
    members = set(y.ravel().tolist())
    return np.array([(each in members) != invert for each in x.ravel().tolist()], bool).reshape(x.shape)


def isin_of_two_dtypes(x: Array, y: Array, invert: bool, input_dtype: str, y_type: str | None = None) -> Expected:
    floats = [dtype for dtype in (input_dtype, y_type) if dtype and dtypes.is_inexact(dtype)]
    common = {*floats, "float64", *["float32"] * ("float64" not in floats)} if len(floats) == 1 else set()
    rounded = ([dtypes.widen(dtypes.round_to(each, dtype)) for each in (x, y)] for dtype in sorted(common))
    return Expected(isin(x, y, invert), also=tuple(isin(a, b, invert) for a, b in rounded))


def unique(x: Array, may_flatten: bool = False, axis: int | None = None) -> AnyOf:
    if axis is not None:
        require(-x.ndim <= axis < x.ndim, "the axis is out of range")
        return _unique_slices(x, axis)
    if x.ndim != 1 and not may_flatten:
        raise Unspecified("some libraries flatten x, and some take only a vector")
    distinct, places, occurrences = np.unique(x, return_inverse=True, return_counts=True, equal_nan=False)

    def claims(values: Array, inverse: Array, counts: Array) -> Iterator[Claim]:
        yield "the values in order", np.sort(values), distinct
        yield "the values at the inverse", values[inverse], x
        yield "counts", counts, np.bincount(inverse.ravel(), minlength=len(values))

    return AnyOf((distinct, places.reshape(x.shape), occurrences), claims)


def _unique_slices(x: Array, axis: int) -> AnyOf:
    _, first, places, occurrences = np.unique(
        x, return_index=True, return_inverse=True, return_counts=True, axis=axis, equal_nan=False
    )

    def claims(values: Array, inverse: Array, counts: Array) -> Iterator[Claim]:
        # There are as many as there should be, so if each slice of x is among them, none is there twice.
        yield "the slices at the inverse", np.take(values, inverse, axis), x
        yield "counts", counts, np.bincount(inverse, minlength=values.shape[axis])
        yield "the counts in order", np.sort(counts), np.sort(occurrences)

    return AnyOf((np.take(x, first, axis), places, occurrences), claims)


def bincount(
    x: Array, weights: Array | None, minlength: int, input_dtype: str, length: int | None = None
) -> Array | Expected:
    open_if(x.ndim != 1, "some frameworks flatten x")
    require(x.dtype.kind in "iu", "x must hold integers")
    require(minlength >= 0 and np.all(x >= 0), "neither x nor minlength may be negative")
    require(weights is None or weights.shape == x.shape or not weights.size, "each number needs one weight")
    open_if(weights is not None and weights.shape != x.shape, "TensorFlow takes empty weights as none")
    if length is not None:
        require(length >= 0, "the length may not be negative")
        if minlength > length:
            raise Unspecified("libraries differ on which of the two lengths wins")
        x, weights, minlength = x[x < length], None if weights is None else weights[x < length], length
    require_buildable((max(int(x.max(initial=0)) + 1, minlength),))
    places = x.astype(np.int64)
    counts = np.bincount(places, minlength=minlength)
    if weights is None:
        return counts
    sums = reduce_at(np.zeros(counts.shape), places, weights, input_dtype)
    assert isinstance(sums, Expected)
    return replace(sums, dtype=input_dtype)


def _through(sorter: Array, sequence: Array) -> Array:
    require(sorter.dtype.kind in "iu" and sorter.shape == sequence.shape, "the sorter needs an index for each element")
    if np.any((sorter < 0) | (sorter >= len(sequence))):
        raise OutOfRange("an index is out of range")
    ordered = sequence[sorter]
    if not np.array_equal(ordered, np.sort(ordered), equal_nan=True):
        raise Unspecified("the sorter does not sort the sequence")
    return np.asarray(ordered)


def _order(keys: list[Array], axis: int, descending: bool) -> Array:
    """Stable, by the last key first."""
    if not descending:
        return np.asarray(np.lexsort(keys, axis))
    backwards = np.lexsort([np.flip(key, axis) for key in keys], axis)
    return np.asarray(keys[0].shape[axis] - 1 - np.flip(backwards, axis))


def _tied(ordered: Array, axis: int) -> Array:
    """Tied elements may take each other's places, and with them each other's gradients."""
    lanes = np.moveaxis(ordered, axis, 0)
    tied = np.zeros(lanes.shape, bool)
    tied[1:] = is_repeat = lanes[1:] == lanes[:-1]
    tied[:-1] |= is_repeat
    return np.moveaxis(tied, 0, axis)
