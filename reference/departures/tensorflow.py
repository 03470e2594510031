"""What TensorFlow computes or differentiates in an op's stead."""

import math
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from typing import Any

import numpy as np

from opconform import Array, Expected, Rounded
from opconform.dtypes import finfo, ulp, widen

from .. import activation, attention, binary, convolution, creation, departures, directions, loss, pooling, reduction
from ..derivatives import binary as binary_formulas
from ..derivatives import reduction as derivatives
from ..derivatives import windows as window_formulas
from ..derivatives.parts import Gradients, backward_of
from ..windows import Padding, Sizes, extents

REACH = 2.0**-8  # of a tie: wider than the steps with which these functions are differentiated


def hypot_of_x_at_a_tie(x: Array, y: Array) -> Array:
    """Where the magnitudes tie, their maximum and their minimum both move as x does."""
    is_tie = np.abs(np.abs(x) - np.abs(y)) <= REACH * np.abs(x)
    return np.where(is_tie, math.sqrt(2) * np.abs(x), np.hypot(x, y))


def geglu_multiplying_its_inputs_first(gate: Array, up: Array, approximate: bool, input_dtype: str) -> Expected:
    right = activation.geglu(gate, up, approximate, input_dtype)
    return replace(right, open=right.open | (np.abs(gate * up) > finfo(input_dtype).max))


def cosine_multiplying_its_inputs_first(x: Array, y: Array, axis: int, eps: float, input_dtype: str) -> Expected:
    """A product that underflows is lost from the sum, before the norms could have raised it."""
    right, row = directions.cosine_similarity(x, y, axis, eps, input_dtype), finfo(input_dtype)
    a, b = (np.maximum(np.linalg.vector_norm(each, axis=axis), eps) for each in (x, y))
    lost = np.sum(x * y, axis, where=np.abs(x * y) < row.smallest_normal)
    return replace(right, value=right.value - lost / a / b)


def logaddexp_of_x_at_a_tie(x: Array, y: Array) -> Array:
    """At a tie the maximum moves as x does, and the distance between the two does not move."""
    return np.where(np.abs(x - y) <= REACH * np.maximum(np.abs(x), 1), x + math.log(2), np.logaddexp(x, y))


@backward_of(binary.logaddexp)
def logaddexp_flushing_the_difference(g: Rounded, x: Rounded, y: Rounded) -> Gradients:
    """Then only the maximum moves."""
    is_kept, is_x_larger = np.abs(x.value - y.value) >= g.row.smallest_normal, x.value >= y.value
    pairs = zip(binary_formulas.logaddexp(g, x, y), (is_x_larger, ~is_x_larger), strict=True)
    return tuple(right and right.where(is_kept, g.where(is_larger, 0)) for right, is_larger in pairs)


def weighted_bce_saturated_at_zero(
    logits: Array, target: Array, weight: Array | None, pos_weight: Array, reduction: str, input_dtype: str
) -> Expected:
    """abs and relu have the slope 0 there, so the softplus does not move."""
    right = loss.binary_cross_entropy_with_logits(logits, target, weight, pos_weight, reduction, input_dtype)
    lost = np.where(np.abs(logits) <= REACH, math.log(2) - np.logaddexp(0, -logits), 0)
    lost = lost * (1 + (pos_weight - 1) * target) * (1 if weight is None else weight)
    total = lost if reduction == "none" else lost.sum() / (lost.size if reduction == "mean" else 1)
    return replace(right, value=right.value + total)


def quantize_rounding_ties_up(x: Array, input_dtype: str, **others: Any) -> Expected:
    nudged = x * (1 + 4 * finfo("float32").eps * np.sign(x))
    return creation.quantize_linear(nudged, input_dtype=input_dtype, **others)


@backward_of(reduction.cumulative_sum)
def cumulative_sum_rounding_backwards(g: Rounded, axis: int) -> Rounded:
    return _sums_from_the_end(g, axis)


def _sums_from_the_end(g: Rounded, axis: int) -> Rounded:
    sums = np.add.accumulate(np.flip(g.value, axis).astype(g.row.name), axis, g.row.name)
    return Rounded.exact(np.flip(widen(sums), axis), g.row)


@backward_of(reduction.cumulative_prod)
def cumulative_prod_rounding_backwards(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """The running product, and then the running sum of its products with the cotangent."""
    is_zero = x.value == 0
    zeros = np.cumsum(is_zero, axis)
    terms = departures.cumulative_prod_rounding_each_step(np.where(is_zero, 1, x.value), axis, g.row.name) * g.value
    usual, past_a_zero = (_sums_from_the_end(Rounded.exact(terms * (zeros == count), g.row), axis) for count in (0, 1))
    return (usual / x).where(~is_zero, past_a_zero)


@backward_of(reduction.cumulative_prod)
def cumulative_prod_without_conjugates(g: Rounded, x: Rounded, axis: int) -> Rounded:
    return derivatives.cumulative_prod(g, x.moved(np.conj), axis)


@backward_of(reduction.logcumsumexp)
def logcumsumexp_rounding_both_scans(g: Rounded, x: Rounded, axis: int) -> Rounded:
    """One scan gives the result. Another, from the end, adds up each sign of the cotangent over that, in logarithms."""
    dtype, inputs = g.row.name, np.moveaxis(x.value, axis, 0).astype(g.row.name)

    def part(sign: int) -> Rounded:
        logs = np.log(np.maximum(sign * np.moveaxis(g.value, axis, 0), 0)).astype(dtype) - _log_scan(inputs)
        sums = _log_scan(np.maximum(logs, np.array(g.row.min, dtype))[::-1])[::-1]
        exponent = Rounded.exact(widen(sums + inputs), g.row)
        return replace(exponent, error=ulp(widen(sums), dtype)).map(np.exp)

    return (part(1) - part(-1)).moved(lambda gradient: np.moveaxis(gradient, 0, axis))


def _log_scan(logs: Array) -> Array:
    """Each step of each addition is rounded."""

    def add(a: Array, b: Array) -> Array:
        return np.asarray(np.maximum(a, b) + np.log1p(np.exp(-np.abs(a - b))))

    return np.array(list(accumulate(logs, add)), logs.dtype)


def attention_summing_in_turn(
    query: Array, key: Array, value: Array, mask: Array | None, is_causal: bool, scale: float | None, input_dtype: str
) -> Expected:
    """Both the scores and the weighted values. Columns past the last whole block get another order."""
    right = attention.scaled_dot_product_attention(query, key, value, mask, is_causal, scale, input_dtype)
    key, value = (np.repeat(each, query.shape[1] // each.shape[1], 1) for each in (key, value))
    scores = _product_in_turn(query, key.mT, input_dtype) * (query.shape[-1] ** -0.5 if scale is None else scale)
    if mask is not None:
        scores = np.where(mask, scores, -np.inf) if mask.dtype == bool else scores + mask
    scores = np.where(attention.in_reach(query.shape[-2], key.shape[-2], is_causal, None), scores, -np.inf)
    weights = np.exp(scores - np.logaddexp.reduce(scores, -1, keepdims=True))
    return replace(right, value=_product_in_turn(weights, value, input_dtype))


@backward_of(convolution.conv)
def conv_adding_its_channels_in_turn(
    g: Rounded, x: Rounded, weight: Rounded, stride: Sizes, padding: Padding, dilation: Sizes, groups: int
) -> Gradients:
    """For the gradient of x: first the output channels, and then the windows. Very many channels get another order."""
    call = g, x, weight, stride, padding, dilation, groups
    (by_x, *others), (places, filters, pulls) = window_formulas.conv(*call), window_formulas.conv_as_matrices(*call)
    assert by_x
    shares = _product_in_turn(pulls.value.mT, filters.value, g.row.name)
    totals = np.zeros(x.value.size + 1, g.row.name)  # the last is the padding's
    np.add.at(totals, places.mT, shares.astype(totals.dtype))
    return replace(by_x, value=widen(totals[:-1]).reshape(x.shape)), *others


def _product_in_turn(a: Array, b: Array, dtype: str) -> Array:
    """Of matrices, with each factor, term and running sum rounded."""
    a, b = a.astype(dtype), b.astype(dtype)
    return widen(reduce(np.add, (a[..., place, None] * b[..., None, place, :] for place in range(a.shape[-1]))))


def conv_with_negative_same_padding(
    x: Array,
    weight: Array,
    bias: Array | None,
    stride: Sizes,
    padding: Padding,
    dilation: Sizes,
    groups: int,
    input_dtype: str,
) -> Expected:
    rest = _past_negative_padding(x, extents(weight.shape[2:], stride, dilation), stride)
    return convolution.conv(rest, weight, bias, stride, padding, dilation, groups, input_dtype)


def avg_pool_with_negative_same_padding(
    x: Array, kernel: Sizes, stride: Sizes, padding: Padding, ceil_mode: bool, count_include_pad: bool
) -> Expected:
    rest = _past_negative_padding(x, kernel, stride)
    return pooling.avg_pool(rest, kernel, stride, padding, ceil_mode, count_include_pad)


def max_pool_with_negative_same_padding(
    x: Array, kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes, ceil_mode: bool
) -> Array:
    rest = _past_negative_padding(x, extents(kernel, stride, dilation), stride)
    return pooling.max_pool(rest, kernel, stride, padding, dilation, ceil_mode)


@backward_of(pooling.max_pool)
def max_pool_to_all_near_the_largest(
    g: Rounded, x: Rounded, kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes, ceil_mode: bool
) -> Rounded:
    places, taps = window_formulas.pooled(x, kernel, stride, padding, dilation, ceil_mode), tuple(range(2, x.ndim))
    values = np.append(x.value, -np.inf)[places]
    is_near = values.max(taps, keepdims=True) - values < 1e-5
    return g.moved(lambda g: np.expand_dims(g, taps)).scaled(is_near * 1.0).scattered(places, x.shape)


def _past_negative_padding(x: Array, extent: Sizes, stride: Sizes) -> Array:
    """Where the windows leave elements over at the end, half of those are skipped at the start instead."""
    axes = zip(x.shape[2:], extent, stride, strict=True)
    return x[:, :, *(slice(max((length - 1) % step + 1 - reach, 0) // 2, None) for length, reach, step in axes)]
