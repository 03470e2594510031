"""The sliding windows that convolution and pooling share. Tensors are (batch, channels, *spatial)."""

import numpy as np

from opconform import Array, Unspecified, require

Sizes = tuple[int, ...]
Padding = Sizes | str
Pads = list[tuple[int, int]]


def extents(kernel: Sizes, stride: Sizes, dilation: Sizes) -> Sizes:
    """How far a window reaches along each axis."""
    require(len(kernel) == len(stride) == len(dilation), "one size, stride and dilation for each spatial axis")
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
    out = np.full((*x.shape[:2], *(before + n + after for n, (before, after) in spatial)), fill, x.dtype)
    out[:, :, *(slice(before, before + n) for n, (before, _) in spatial)] = x
    return out


def windows(x: Array, kernel: Sizes, stride: Sizes, dilation: Sizes) -> Array:
    """A view of shape (batch, channels, *kernel, *positions)."""
    counts = [(n - e) // s + 1 for n, e, s in zip(x.shape[2:], extents(kernel, stride, dilation), stride, strict=True)]
    if min(counts) < 1:
        raise Unspecified("no window fits: some frameworks return an empty tensor, and others refuse")
    steps = [step * times for factors in (dilation, stride) for step, times in zip(x.strides[2:], factors, strict=True)]
    return np.lib.stride_tricks.as_strided(x, (*x.shape[:2], *kernel, *counts), (*x.strides[:2], *steps))
