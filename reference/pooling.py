"""Pooling."""

import numpy as np

from opconform import Array, Expected, Unspecified, require, require_buildable

from .checks import open_if, require_count, require_rank
from .windows import Padding, Pads, Sizes, check_lists, extents, padded, pads_for, spatial_rank, windows


def max_pool(x: Array, kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes, ceil_mode: bool) -> Array:
    pads, overhang = pads_and_overhang(x, kernel, stride, padding, dilation, ceil_mode)
    lowest = -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min
    patches = windows(padded(padded(x, pads, lowest), overhang, lowest), kernel, stride, dilation)
    return np.asarray(patches.max(tuple(range(2, x.ndim))))


def avg_pool(
    x: Array, kernel: Sizes, stride: Sizes, padding: Padding, ceil_mode: bool, count_include_pad: bool
) -> Expected:
    dense = (1,) * len(kernel)
    pads, overhang = pads_and_overhang(x, kernel, stride, padding, dense, ceil_mode)

    def sums(x: Array, fill: bool = False) -> Array:
        patches = windows(padded(padded(x, pads, fill), overhang), kernel, stride, dense)
        return np.asarray(patches.sum(tuple(range(2, x.ndim))))

    counts = sums(np.ones((1, 1, *x.shape[2:])), count_include_pad)
    return mean_of_sums(sums(x), sums(np.abs(x)), counts)


def adaptive_avg_pool1d(x: Array, size: Sizes) -> Expected:
    return _adaptive_avg_pool(x, size, 1)


def adaptive_avg_pool2d(x: Array, size: Sizes) -> Expected:
    return _adaptive_avg_pool(x, size, 2)


def adaptive_avg_pool3d(x: Array, size: Sizes) -> Expected:
    return _adaptive_avg_pool(x, size, 3)


def adaptive_max_pool2d(x: Array, size: Sizes) -> Array:
    _check_bins(x, size, 2)
    return _of_bins(np.maximum, x, size)


def _adaptive_avg_pool(x: Array, size: Sizes, rank: int) -> Expected:
    _check_bins(x, size, rank)
    return mean_of_sums(*(_of_bins(np.add, each, size) for each in (x, np.abs(x), np.ones((1, 1, *x.shape[2:])))))


def _check_bins(x: Array, size: Sizes, rank: int) -> None:
    require_rank(x, rank + 2)
    require_count(size, rank, "size")
    require(min(size) >= 0, "no size may be negative")
    require_buildable((*x.shape[:2], *size))
    open_if(0 in x.shape[2:], "a bin of no elements gives NaN in some frameworks, and is refused by others")


def _of_bins(combine: np.ufunc, x: Array, size: Sizes) -> Array:
    """One axis after another."""
    for axis, count in enumerate(size, 2):
        lanes = np.moveaxis(x, axis, 0)
        parts = [combine.reduce(lanes[each]) for each in bins(len(lanes), count)]
        x = np.moveaxis(np.reshape(parts, (count, *lanes.shape[1:])), 0, axis)
    return x


def bins(length: int, count: int) -> list[slice]:
    return [slice(index * length // count, -(-(index + 1) * length // count)) for index in range(count)]


def bin_places(length: int, count: int) -> Array:
    """A row of positions for each bin, filled up with -1."""
    spans = np.array([(each.start, each.stop) for each in bins(length, count)], int).reshape(-1, 2)
    places = spans[:, :1] + np.arange(np.diff(spans).max(initial=0))
    return np.where(places < spans[:, 1:], places, -1)


def mean_of_sums(totals: Array, sizes: Array, counts: Array) -> Expected:
    """The magnitude is that of the undivided sum, which is what may overflow."""
    mean = totals / counts
    return Expected(mean, sizes, (counts + 4) / 2 / counts, formula_error=np.abs(mean) / 2)


def pads_and_overhang(
    x: Array, kernel: Sizes, stride: Sizes, padding: Padding, dilation: Sizes, ceil_mode: bool
) -> tuple[Pads, Pads]:
    """The padding, and how far the last window hangs over it."""
    rank = spatial_rank(x, kernel, stride)
    check_lists(rank, padding, kernel=kernel, stride=stride, dilation=dilation)
    require_rank(x, rank + 2)
    open_if(0 in x.shape[2:], "frameworks differ on an empty image")
    extent = extents(kernel, stride, dilation)
    pads = pads_for(padding, x.shape[2:], extent, stride)
    if padding != "same" and any(2 * before > size for (before, _), size in zip(pads, kernel, strict=True)):
        raise Unspecified("padding of more than half the kernel")
    overhang = []
    for length, (before, after), reach, step in zip(x.shape[2:], pads, extent, stride, strict=True):
        room = before + length + after - reach
        more = -room % step
        overhang.append((0, more if ceil_mode and room + more < before + length else 0))
    return pads, overhang
