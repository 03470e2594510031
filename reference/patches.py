"""Ops that move the pixels of [N, C, H, W] into channels, and back."""

import itertools
import math
from collections.abc import Iterator

import numpy as np

from opconform import Array, Expected, require, require_buildable
from opconform.dtypes import finfo

from .checks import open_if, require_rank
from .windows import check_lists

Pair = tuple[int, int]


def _batched(x: Array, rank: int) -> tuple[int, ...]:
    require_rank(x, rank)
    return x.shape


def pixel_shuffle(x: Array, factor: int) -> Array:
    require(factor > 0, "the factor must be positive")
    batch, channels, height, width = _batched(x, 4)
    require(channels % factor**2 == 0, "the factor's square must divide the channels")
    shape = (batch, channels // factor**2, height * factor, width * factor)
    require_buildable((*x.shape, factor**2 if not channels else 1), is_result=False)
    out = np.empty(shape, x.dtype)
    for row, column in np.ndindex(factor, factor):
        out[:, :, row::factor, column::factor] = x[:, row * factor + column :: factor**2]
    return out


def pixel_unshuffle(x: Array, factor: int) -> Array:
    require(factor > 0, "the factor must be positive")
    batch, channels, height, width = _batched(x, 4)
    require(height % factor == width % factor == 0, "the factor must divide the height and the width")
    require_buildable((batch, channels, factor**2), is_result=False)
    blocks = [x[:, :, row::factor, column::factor] for row, column in np.ndindex(factor, factor)]
    return np.stack(blocks, 2).reshape(batch, channels * factor**2, height // factor, width // factor)


def window_counts(size: Pair, kernel: Pair, dilation: Pair, padding: Pair, stride: Pair) -> list[int]:
    """How many windows fit down, and how many across."""
    check_lists(2, padding, size=size, kernel=kernel, dilation=dilation, stride=stride)
    require(min(*kernel, *dilation, *stride) > 0, "the kernel, dilation and stride must be positive")
    require(min(size) >= 0, "no size may be negative")
    open_if(min(padding) < 0, "negative padding crops in some frameworks, and is refused by others")
    axes = zip(size, kernel, dilation, padding, stride, strict=True)
    return [(n + 2 * p - d * (k - 1) - 1) // s + 1 for n, k, d, p, s in axes]


def _taps(counts: list[int], kernel: Pair, dilation: Pair, stride: Pair) -> Iterator[tuple[slice, ...]]:
    """For each position in the kernel, the pixels of the padded image that the windows have there."""
    axes = zip(counts, kernel, dilation, stride, strict=True)
    return itertools.product(*([slice(i * d, i * d + n * s, s) for i in range(k)] for n, k, d, s in axes))


def unfold(x: Array, kernel: Pair, dilation: Pair, padding: Pair, stride: Pair) -> Array:
    batch, channels, height, width = _batched(x, 4)
    counts = window_counts((height, width), kernel, dilation, padding, stride)
    require(min(counts) > 0, "no window fits")
    require_buildable((batch, channels * math.prod(kernel), math.prod(counts)))
    require_buildable((batch, channels, height + 2 * padding[0], width + 2 * padding[1]), is_result=False)
    padded = np.pad(x, [(0, 0), (0, 0), *((p, p) for p in padding)])
    taps = [padded[..., rows, columns] for rows, columns in _taps(counts, kernel, dilation, stride)]
    return np.stack(taps, axis=2).reshape(batch, channels * len(taps), counts[0] * counts[1])


def fold(x: Array, size: Pair, kernel: Pair, dilation: Pair, padding: Pair, stride: Pair, input_dtype: str) -> Expected:
    batch, length, windows = _batched(x, 3)
    counts = window_counts(size, kernel, dilation, padding, stride)
    require(min(counts) > 0, "no window fits")
    require(windows == counts[0] * counts[1], "there must be one column for each window")
    require(length % math.prod(kernel) == 0, "the kernel's size must divide the columns' length")
    require_buildable((batch, length // math.prod(kernel), *size))
    require_buildable((batch, length, *(n + 2 * p for n, p in zip(size, padding, strict=True))), is_result=False)
    taps = list(_taps(counts, kernel, dilation, stride))
    pixels = x.reshape(batch, length // len(taps), len(taps), *counts)
    terms = np.stack([pixels, np.abs(pixels), np.ones_like(pixels)])
    (height, width), (top, left) = size, padding
    sums = np.zeros((*terms.shape[:3], height + 2 * top, width + 2 * left))
    for tap, (rows, columns) in enumerate(taps):
        sums[..., rows, columns] += terms[:, :, :, tap]
    total, magnitude, overlaps = sums[..., top : top + height, left : left + width]
    may_overflow = (magnitude > finfo(input_dtype).max) & np.isfinite(x).all()
    return Expected(total, magnitude, formula_error=overlaps / 2 * magnitude, open=may_overflow)
