"""The sliding windows that convolution and pooling share. Tensors are (batch, channels, *spatial)."""

import numpy as np

from opconform import Array, Unspecified, require, require_buildable

from .checks import open_if, require_count

Sizes = tuple[int, ...]
Padding = Sizes | str
Pads = list[tuple[int, int]]


def check_lists(rank: int, padding: Padding, **lists: Sizes) -> None:
    """Each has a number for every spatial axis."""
    for name, values in lists.items():
        require_count(values, rank, name)
    if not isinstance(padding, str):
        require_count(padding, rank, "padding", elsewhere=(2 * rank,))


def spatial_rank(x: Array, *lists: Sizes) -> int:
    """What the lists say, or x if they disagree."""
    counts = {len(values) for values in lists}
    return counts.pop() if len(counts) == 1 else x.ndim - 2


def positions(lengths: Sizes, pads: Pads, extent: Sizes, stride: Sizes) -> list[int]:
    """How many windows fit along each axis."""
    counts = [(n + sum(pad) - e) // s + 1 for n, pad, e, s in zip(lengths, pads, extent, stride, strict=True)]
    open_if(min(counts) < 1, "no window fits: some frameworks return an empty tensor, and others refuse")
    return counts


def extents(kernel: Sizes, stride: Sizes, dilation: Sizes) -> Sizes:
    """How far a window reaches along each axis."""
    require(min(*kernel, *stride, *dilation) > 0, "sizes, strides and dilations must be positive")
    return tuple((size - 1) * gap + 1 for size, gap in zip(kernel, dilation, strict=True))


def pads_for(padding: Padding, lengths: Sizes, extent: Sizes, stride: Sizes) -> Pads:
    if padding == "same":
        totals = [max(e - 1 - (n - 1) % s, 0) for n, e, s in zip(lengths, extent, stride, strict=True)]
        return [(total // 2, total - total // 2) for total in totals]
    require(not isinstance(padding, str), f"there is no padding called {padding}")
    if min(map(int, padding)) < 0:
        raise Unspecified("negative padding crops in some frameworks, and is refused by others")
    return [(int(side), int(side)) for side in padding]


def padded(x: Array, pads: Pads, fill: float = 0) -> Array:
    spatial = list(zip(x.shape[2:], pads, strict=True))
    shape = (*x.shape[:2], *(before + n + after for n, (before, after) in spatial))
    require_buildable(shape, is_result=False)
    out = np.full(shape, fill, x.dtype)
    out[:, :, *(slice(before, before + n) for n, (before, _) in spatial)] = x
    return out


def windows(x: Array, kernel: Sizes, stride: Sizes, dilation: Sizes) -> Array:
    """A view of shape (batch, channels, *kernel, *positions)."""
    counts = positions(x.shape[2:], [(0, 0)] * len(kernel), extents(kernel, stride, dilation), stride)
    # A step that is never taken may be too long for NumPy.
    moves = zip(x.strides[2:] * 2, (*dilation, *stride), (*kernel, *counts), strict=True)
    steps = [step * times if count > 1 else 0 for step, times, count in moves]
    return np.lib.stride_tricks.as_strided(x, (*x.shape[:2], *kernel, *counts), (*x.strides[:2], *steps))
