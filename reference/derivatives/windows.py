"""Convolution and pooling. Each finds the place in x of every element of every window, and sends gradients there."""

import math
from typing import Any

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import Shape

from .. import patches, pooling
from ..windows import Padding, Pads, Sizes, extents, padded, pads_for, windows
from .parts import Gradients, channel_sums, gathered, numbered, share_of_extreme


def conv(
    g: Rounded, x: Rounded, weight: Rounded, stride: Sizes, padding: Padding, dilation: Sizes, groups: int
) -> Gradients:
    places, filters, pulls = conv_as_matrices(g, x, weight, stride, padding, dilation, groups)
    by_x = (filters.mT @ pulls).scattered(places, x.shape)
    return by_x, (pulls @ gathered(x, places).mT).reshape(*weight.shape), channel_sums(g)


def conv_as_matrices(
    g: Rounded, x: Rounded, weight: Rounded, stride: Sizes, padding: Padding, dilation: Sizes, groups: int
) -> tuple[Array, Rounded, Rounded]:
    """For each group: the places in x, with a column for each window; the filters, as rows; and the cotangent."""
    kernel = weight.shape[2:]
    pads = pads_for(padding, x.shape[2:], extents(kernel, stride, dilation), stride)
    places = _grouped(_places(x.shape, pads, kernel, stride, dilation), groups, len(kernel))
    return places, _filters(weight, groups), g.moved(lambda g: _grouped(g, groups, len(kernel)))


def conv_transpose(
    g: Rounded, x: Rounded, weight: Rounded, stride: Sizes, padding: Sizes, dilation: Sizes, groups: int
) -> Gradients:
    """It is the backward pass of a convolution of g."""
    kernel, (batch, channels, *lengths) = weight.shape[2:], x.shape
    places = _places(g.shape, [(side, side) for side in padding], kernel, stride, dilation)
    of_x: tuple[Any, ...] = (..., *map(slice, lengths))
    columns = gathered(g, _grouped(places[of_x], groups, len(kernel)))
    by_x = (_filters(weight, groups) @ columns).reshape(channels, batch, *lengths).moved(lambda x: x.swapaxes(0, 1))
    by_weight = x.moved(lambda x: _grouped(x, groups, len(kernel))) @ columns.mT
    return by_x, by_weight.reshape(*weight.shape), channel_sums(g)


def max_pool(
    g: Rounded, x: Rounded, kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes, ceil_mode: bool
) -> Rounded:
    return _to_the_largest(g, x, pooled(x, kernel, stride, padding, dilation, ceil_mode))


def adaptive_max_pool2d(g: Rounded, x: Rounded) -> Rounded:
    rows, columns = (pooling.bin_places(x.shape[axis], g.shape[axis]).T for axis in (2, 3))
    places = padded(numbered(x.shape), [(0, 1), (0, 1)], -1)
    return _to_the_largest(g, x, places[:, :, rows[:, None, :, None], columns[:, None]])


def _to_the_largest(g: Rounded, x: Rounded, places: Array) -> Rounded:
    values, taps = np.where(places < 0, -np.inf, gathered(x, places).value), tuple(range(2, x.ndim))
    is_largest = values == values.max(taps, keepdims=True, initial=-np.inf)
    shares = share_of_extreme(x, is_largest, is_largest.sum(taps, keepdims=True))
    return (g.moved(lambda g: np.expand_dims(g, taps)) * shares).scattered(places, x.shape)


def avg_pool(
    g: Rounded, x: Rounded, kernel: Sizes, stride: Sizes, padding: Padding, ceil_mode: bool, count_include_pad: bool
) -> Rounded:
    places, taps = pooled(x, kernel, stride, padding, (1,) * len(kernel), ceil_mode), tuple(range(2, x.ndim))
    inside = pooling.avg_pool(np.ones(x.shape), kernel, stride, padding, ceil_mode, count_include_pad).value
    shares = g.scaled(inside / (places >= 0).sum(taps)).widened(3)
    return shares.moved(lambda g: np.expand_dims(g, taps)).scattered(places, x.shape)


def fold(
    g: Rounded, kernel: patches.Pair, dilation: patches.Pair, padding: patches.Pair, stride: patches.Pair
) -> Rounded:
    return g.moved(lambda g: patches.unfold(g, kernel, dilation, padding, stride))


def _places(shape: Shape, pads: Pads, kernel: Sizes, stride: Sizes, dilation: Sizes) -> Array:
    """Of shape (batch, channels, *kernel, *positions), with -1 in the padding."""
    return windows(padded(numbered(shape), pads, -1), kernel, stride, dilation)


def pooled(x: Rounded, kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes, ceil_mode: bool) -> Array:
    pads, overhang = pooling.pads_and_overhang(x.value, kernel, stride, padding, dilation, ceil_mode)
    whole = [(before, after + more) for (before, after), (_, more) in zip(pads, overhang, strict=True)]
    return _places(x.shape, whole, kernel, stride, dilation)


def _grouped(x: Array, groups: int, rank: int) -> Array:
    """From (batch, channels, ..., *positions) to (groups, a group's channels and ..., the batch's positions)."""
    batch, terms, positions = len(x), math.prod(x.shape[1:-rank]) // groups, math.prod(x.shape[-rank:])
    return np.moveaxis(x.reshape(batch, groups, terms, positions), 0, 2).reshape(groups, terms, batch * positions)


def _filters(weight: Rounded, groups: int) -> Rounded:
    return weight.reshape(groups, weight.shape[0] // groups, math.prod(weight.shape[1:]))
