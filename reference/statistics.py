"""Quantiles and histograms."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import numpy as np

from opconform import AnyOf, Array, Expected, require, require_buildable
from opconform.dtypes import accumulator, finfo, round_to, widen
from opconform.expected import Claim

from .checks import axes_of, open_if

INTERPOLATIONS = ("linear", "lower", "higher", "midpoint", "nearest")
Levels = float | tuple[float, ...]


def median(x: Array, axis: int | None, keepdims: bool, input_dtype: str, midpoint: bool = False) -> Expected:
    if midpoint:
        open_if(x.dtype.kind != "f", "libraries differ on the dtype of the midpoint of integers")
        return quantile(x, 0.5, axis, keepdims, "midpoint", input_dtype)
    lanes = sorted_lanes(x, axis)
    middle = np.where(np.isnan(lanes[-1]), lanes[-1], lanes[(len(lanes) - 1) // 2])
    shape = _reduced_shape(x, axis, keepdims)
    return Expected(middle.reshape(shape), singular=_is_inside_a_tie(lanes, middle).reshape(shape))


def quantile(x: Array, q: Levels, axis: int | None, keepdims: bool, interpolation: str, input_dtype: str) -> Expected:
    require(interpolation in INTERPOLATIONS, f"there is no interpolation {interpolation}")
    open_if(q == () or np.isnan(q).any(), "libraries differ on no q, and on one that is NaN")
    require(np.min(q) >= 0 and np.max(q) <= 1, "q must lie between 0 and 1")
    lanes, shape = sorted_lanes(x, axis), (*np.shape(q), *_reduced_shape(x, axis, keepdims))
    near, weights = neighbours(q, len(lanes), interpolation, input_dtype)
    elements, weights = np.where(np.isnan(lanes[-1]), np.nan, lanes[near]), weights[..., None]

    def mixed(weights: Array, elements: Array) -> Array:
        return np.asarray(np.where(weights > 0, weights * elements, 0).sum(-2).reshape(shape))

    value, *others = (mixed(each, elements) for each in weights)
    is_tied = mixed(weights[0], _is_inside_a_tie(lanes, elements)) > 0
    chosen = Expected(value, also=tuple(others), singular=is_tied | np.any([other != value for other in others], 0))
    if interpolation not in ("linear", "midpoint"):
        return chosen
    # A kernel may add two neighbours, even if they are one element, or multiply an infinite one by a weight of 0.
    size, is_open = mixed(weights.max(0) > 0, np.abs(elements)), np.asarray(np.isinf(elements).any(-2)).reshape(shape)
    if interpolation == "midpoint":
        return replace(chosen, magnitude=np.fmax(size, 2 * np.abs(value)), roundings=1, open=is_open)
    slip = np.max([np.abs(other - value) for other in others], 0) / finfo(input_dtype).eps
    steps = 1.5 * mixed((weights[0] > 0) & (weights[0] < 1), np.abs(elements))  # a weight, a difference and a product
    return Expected(value, size, 1, formula_error=slip + steps, open=is_open, singular=is_tied)


def sorted_lanes(x: Array, axis: int | None) -> Array:
    """A column for each output, with any NaN last."""
    length = math.prod(x.shape[each] for each in axes_of(axis, x.ndim))
    open_if(not length, "the quantile of no elements is NaN in some frameworks, and refused by others")
    return np.sort((x if axis is None else np.moveaxis(x, axis, 0)).reshape(length, x.size // length), 0)


def neighbours(q: Levels, length: int, interpolation: str, dtype: str) -> tuple[Array, Array]:
    """For each q, the three ranks around its position; and their weights there, and at each other right position.

    The other positions are those to which the accumulator may round it.
    """
    levels, wide = np.array(q, float).ravel(), accumulator(dtype)
    position = levels * (length - 1)
    is_exact = [
        _holds(wide.name, Fraction(level)) and _holds(wide.name, Fraction(level) * (length - 1)) for level in levels
    ]
    slip, whole = np.where(is_exact, 0, 2 * wide.eps * position), np.rint(position)
    positions = np.stack([position, position - slip, position + slip, np.clip(whole, position - slip, position + slip)])
    positions = np.minimum(positions, length - 1)
    lower, higher = np.floor(positions), np.ceil(positions)
    moved = {
        "linear": positions,
        "lower": lower,
        "higher": higher,
        "midpoint": (lower + higher) / 2,
        "nearest": np.concatenate([np.ceil(positions - 0.5), np.floor(positions + 0.5)]),
    }[interpolation]
    near = whole[:, None] + np.arange(-1, 2)
    return near.clip(0, length - 1).astype(int), np.maximum(1 - np.abs(moved[..., None] - near), 0)


def histogram(x: Array, bins: int, min: float, max: float, input_dtype: str) -> AnyOf:
    require(bins > 0, "there must be a bin")
    require_buildable((bins,))
    open_if(min == max or not math.isfinite(max - min), "libraries replace such a range by that of x, or refuse it")
    require(min < max, "min may not exceed max")
    values, edges = np.sort(x[(x >= min) & (x <= max)]), np.linspace(min, max, bins + 1)
    width, inner = (Fraction(max) - Fraction(min)) / bins, edges[1:-1]
    # A kernel may scale x in the accumulator, or compare it with edges that it has worked out in the dtype.
    are_held = _holds(input_dtype, width) and np.array_equal(widen(round_to(edges, input_dtype)), edges)
    slip = 2 * (accumulator(input_dtype) if are_held else finfo(input_dtype)).eps * (abs(min) + abs(max))
    is_exact_on_an_edge = are_held and math.frexp(width)[0] == 0.5
    exact, _ = count_ranges(values, inner, inner)
    fewest, most = count_ranges(values, inner - slip, inner if is_exact_on_an_edge else inner + slip)

    def claims(counts: Array) -> Iterator[Claim]:
        yield "counts", counts, np.clip(np.nan_to_num(counts), fewest, most)
        if np.all(most <= 2 ** finfo(input_dtype).digits):
            yield "the sum of the counts", np.nan_to_num(counts).sum().astype(np.int64), np.array(len(values))

    return AnyOf((exact * 1.0,), claims)


def count_ranges(values: Array, lowest: Array, highest: Array) -> tuple[Array, Array]:
    """The fewest and the most of the sorted values in each bin, if each inner edge lies between two limits."""
    fewest, most = (np.concatenate([[0], np.searchsorted(values, edges), [len(values)]]) for edges in (lowest, highest))
    return (fewest[1:] - most[:-1]).clip(0), most[1:] - fewest[:-1]


def _is_inside_a_tie(lanes: Array, elements: Array) -> Array:
    """The middle one of three equal elements moves smoothly along any line, so differences would miss its kink."""
    return np.asarray((lanes == elements[..., None, :]).sum(-2) > 2)


def _holds(dtype: str, number: Fraction) -> bool:
    return bool(widen(round_to(np.array(float(number)), dtype)).item() == number)


def _reduced_shape(x: Array, axis: int | None, keepdims: bool) -> tuple[int, ...]:
    axes = axes_of(axis, x.ndim)
    return tuple(1 if at in axes else length for at, length in enumerate(x.shape) if keepdims or at not in axes)
