"""Convolutions, with a bound that admits direct, Winograd and FFT algorithms."""

import math
from collections.abc import Callable

import numpy as np

from opconform import Array, Expected, require, require_buildable
from opconform.dtypes import accumulator, finfo

from .checks import open_if, require_rank, require_shape
from .windows import Padding, Sizes, check_lists, extents, padded, pads_for, positions, spatial_rank, windows

WINDOW_ELEMENTS = 2**20  # that are copied at once


def conv(
    x: Array,
    weight: Array,
    bias: Array | None,
    stride: Sizes,
    padding: Padding,
    dilation: Sizes,
    groups: int,
    input_dtype: str,
) -> Expected:
    _check_axes(x, weight, padding, stride=stride, dilation=dilation)
    extent = extents(weight.shape[2:], stride, dilation)
    require(groups > 0 and x.shape[1] == groups * weight.shape[1], "the channels do not match")
    _check_filters(len(weight), groups, bias)
    pads = pads_for(padding, x.shape[2:], extent, stride)
    require_buildable((len(x), len(weight), *positions(x.shape[2:], pads, extent, stride)))
    return _correlate(x, lambda x: padded(x, pads), weight, bias, stride, dilation, groups, input_dtype)


def conv_transpose(
    x: Array,
    weight: Array,
    bias: Array | None,
    stride: Sizes,
    padding: Sizes,
    output_padding: Sizes,
    dilation: Sizes,
    groups: int,
    input_dtype: str,
) -> Expected:
    """A convolution with the mirrored kernel, over x with zeros between its elements."""
    _check_axes(x, weight, padding, stride=stride, dilation=dilation, output_padding=output_padding)
    require(groups > 0 and len(weight) == x.shape[1] and len(weight) % groups == 0, "the channels do not match")
    kernel = weight.shape[2:]
    extent = extents(kernel, stride, dilation)
    _check_filters(groups * weight.shape[1], groups, bias)
    crops = pads_for(padding, x.shape[2:], extent, stride)
    axes = list(zip(x.shape[2:], stride, extent, padding, output_padding, dilation, strict=True))
    open_if(any(not 0 <= more < max(s, d) for _, s, _, _, more, d in axes), "output padding beyond a stride")
    lengths = [(n - 1) * s + e - 2 * p + more for n, s, e, p, more, _ in axes]
    open_if(min(lengths) < 1, "the padding crops everything")
    require_buildable((len(x), groups * weight.shape[1], *lengths))
    require_buildable((*x.shape[:2], *((n - 1) * s + 1 for n, s, *_ in axes)), is_result=False)

    def spread_out(x: Array) -> Array:
        spaced = np.zeros((*x.shape[:2], *((n - 1) * s + 1 for n, s in zip(x.shape[2:], stride, strict=True))))
        spaced[:, :, *(slice(None, None, s) for s in stride)] = x
        full = padded(spaced, [(e - 1, e - 1 + more) for e, more in zip(extent, output_padding, strict=True)])
        return full[:, :, *(slice(before, -after or None) for before, after in crops)]

    swapped = weight.reshape(groups, len(weight) // groups, *weight.shape[1:]).swapaxes(1, 2)
    mirrored = np.flip(
        swapped.reshape(groups * weight.shape[1], len(weight) // groups, *kernel), tuple(range(2, x.ndim))
    )
    return _correlate(x, spread_out, mirrored, bias, (1,) * len(stride), dilation, groups, input_dtype)


def _check_axes(x: Array, weight: Array, padding: Padding, **lists: Sizes) -> None:
    rank = spatial_rank(x, *lists.values())
    check_lists(rank, padding, **lists)
    require(weight.ndim == rank + 2, "weight needs two axes before the spatial ones")
    require_rank(x, rank + 2)
    open_if(0 in (*x.shape[2:], *weight.shape[2:]), "frameworks differ on an empty image or kernel")


def _check_filters(filters: int, groups: int, bias: Array | None) -> None:
    require(filters % groups == 0, "groups must divide the filters")
    require_shape(bias, (filters,), "bias needs one element for each filter")
    require_buildable((groups,), is_result=False)


def _correlate(
    x: Array,
    add_zeros: Callable[[Array], Array],
    weight: Array,
    bias: Array | None,
    stride: Sizes,
    dilation: Sizes,
    groups: int,
    dtype: str,
) -> Expected:
    (batch, channels), (filters, depth), kernel = x.shape[:2], weight.shape[:2], weight.shape[2:]
    taps, ones = math.prod(kernel), (1,) * len(kernel)

    def apply(x: Array, weight: Array) -> Array:
        """(groups, filters, terms) times (batch, groups, terms, positions)."""
        places, terms = x.shape[2 + len(kernel) :], math.prod(weight.shape[1:])
        columns = x.reshape(batch, groups, terms, math.prod(places))
        return np.asarray(weight.reshape(groups, filters // groups, terms) @ columns).reshape(batch, filters, *places)

    def slid(x: Array, weight: Array) -> Array:
        """A few rows at a time, since all the windows together hold each element once for every tap."""
        every = windows(x, kernel, stride, dilation)
        parts = np.array_split(every, 1 + every.size // WINDOW_ELEMENTS, axis=2 + len(kernel))
        return np.concatenate([apply(part, weight) for part in parts], axis=2)

    def by_plane(of_x: Array, of_weight: Array) -> Array:
        return apply(of_x.reshape(batch, channels, *ones, *ones), of_weight)

    spatial = tuple(range(2, x.ndim))
    product, sizes = slid(add_zeros(x), weight), slid(add_zeros(np.abs(x)), np.abs(weight))
    shift = np.zeros(()) if bias is None else bias.reshape(filters, *ones)
    value = product + shift

    # A transform mixes a whole tile or plane, so each channel errs in proportion to its largest element.
    peaks = np.abs(x).max(spatial, where=np.isfinite(x), initial=0)
    scale = peaks.reshape(batch, groups, depth).max(-1, initial=1)  # keeps each group's squares in range
    mixed = np.sqrt(by_plane((peaks / scale.repeat(depth, 1)) ** 2, (weight**2).sum(spatial)))
    mixed *= scale.repeat(filters // groups, 1).reshape(mixed.shape)
    transform_error = min(4 * taps**2, 256) * mixed
    # The channels are added up between the transforms, so that sum's error reaches every output of the plane.
    channel_error = (depth - 1) / 2 * by_plane(peaks, np.sqrt((weight**2).sum(spatial)))
    mixing = np.nan_to_num(transform_error + channel_error, nan=np.inf, posinf=np.inf)  # NaN is 0 times an overflow
    roundings = depth * taps + 3  # a tensor core truncates
    is_rounded_twice = bias is not None and finfo(dtype).is_low_precision
    slack = max(0.25, finfo("float32").eps * np.nanmax(transform_error, initial=0))

    also: tuple[Array, ...] = (product.astype(dtype).astype(float) + shift,) if is_rounded_twice else ()
    unknown: Array | bool = False
    # A transform adds up a whole plane, windows or not, and may scale it by as much again before it divides.
    reach = by_plane(np.abs(x).sum(spatial) + 1, np.abs(weight).sum(spatial) + 1) * max(math.prod(x.shape[2:]), 4096)
    if (tainted := ~(reach < accumulator(dtype).max)).any():
        also += (np.where(tainted, np.nan, value),)
        also += tuple(np.where(tainted & np.isfinite(value), inf, value) for inf in (np.inf, -np.inf))
    if not np.isfinite(weight).all():
        unknown = slid(1 - add_zeros(np.ones(x.shape)), 1.0 * ~np.isfinite(weight)) > 0
    return Expected(
        value,
        sizes + np.abs(shift) + mixing / roundings,
        roundings,
        formula_error=np.abs(product) / 2 if is_rounded_twice else 0.0,
        integer_slack=slack,
        also=also,
        open=unknown,
    )
