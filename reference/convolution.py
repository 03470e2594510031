"""Convolutions, with a bound that admits direct, Winograd and FFT algorithms."""

import math
from collections.abc import Callable

import numpy as np

from opconform import Array, Expected, require
from opconform.dtypes import HALF, finfo

from .windows import Padding, Sizes, extents, padded, pads_for, windows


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
    require(x.ndim == weight.ndim == len(stride) + 2, "x and weight need two axes before the spatial ones")
    pads = pads_for(padding, x.shape[2:], extents(weight.shape[2:], stride, dilation), stride)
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
    require(x.ndim == weight.ndim == len(stride) + 2, "x and weight need two axes before the spatial ones")
    require(groups > 0 and len(weight) == x.shape[1] and len(weight) % groups == 0, "the channels do not match")
    kernel = weight.shape[2:]
    extent = extents(kernel, stride, dilation)
    crops = pads_for(padding, x.shape[2:], extent, stride)

    def spread_out(x: Array) -> Array:
        spaced = np.zeros((*x.shape[:2], *((n - 1) * s + 1 for n, s in zip(x.shape[2:], stride, strict=True))))
        spaced[:, :, *(slice(None, None, s) for s in stride)] = x
        full = padded(spaced, [(e - 1, e - 1 + more) for e, more in zip(extent, output_padding, strict=True)])
        return full[:, :, *(slice(before, -after or None) for before, after in crops)]

    swapped = weight.reshape(groups, len(weight) // groups, *weight.shape[1:]).swapaxes(1, 2)
    mirrored = np.flip(swapped.reshape(-1, len(weight) // groups, *kernel), tuple(range(2, x.ndim)))
    return _correlate(x, spread_out, mirrored, bias, (1,) * len(stride), dilation, groups, input_dtype)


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
    require(groups > 0 and channels == groups * depth and filters % groups == 0, "the channels do not match")
    require(bias is None or bias.shape == (filters,), "bias needs one element for each filter")
    taps, ones = math.prod(kernel), (1,) * len(kernel)

    def apply(x: Array, weight: Array) -> Array:
        """(groups, filters, terms) times (batch, groups, terms, positions)."""
        positions = x.shape[2 + len(kernel) :]
        columns = x.reshape(batch, groups, weight[0].size, math.prod(positions))
        return np.asarray(weight.reshape(groups, filters // groups, -1) @ columns).reshape(batch, filters, *positions)

    def by_plane(of_x: Array, of_weight: Array) -> Array:
        return apply(of_x.reshape(batch, channels, *ones, *ones), of_weight)

    spatial = tuple(range(2, x.ndim))
    patches = np.ascontiguousarray(windows(add_zeros(x), kernel, stride, dilation))
    product, sizes = apply(patches, weight), apply(np.abs(patches), np.abs(weight))
    shift = np.zeros(()) if bias is None else bias.reshape(-1, *ones)
    value = product + shift

    # A transform mixes a whole tile or plane, so each channel errs in proportion to its largest element.
    peaks = np.abs(x).max(spatial, where=np.isfinite(x), initial=0)
    scale = max(peaks.max(initial=0), 1)  # keeps the squares in range
    mixed = scale * np.sqrt(by_plane((peaks / scale) ** 2, (weight**2).sum(spatial)))
    transform_error = min(4 * taps**2, 256) * mixed
    roundings = (depth * taps + 3) / 2
    is_rounded_twice = bias is not None and dtype in HALF
    slack = max(0.25, finfo("float32").eps * np.nanmax(transform_error, initial=0))

    also: tuple[Array, ...] = (product.astype(dtype).astype(float) + shift,) if is_rounded_twice else ()
    unknown: Array | bool = False
    if not np.isfinite(product).all():
        tainted = ~np.isfinite(by_plane(x.sum(spatial) * 0, weight.sum(spatial)))
        also += (np.where(tainted, np.nan, value),)
        also += tuple(np.where(tainted & np.isfinite(value), inf, value) for inf in (np.inf, -np.inf))
        is_added = windows(1 - add_zeros(np.ones(x.shape)), kernel, stride, dilation)
        unknown = apply(is_added, 1.0 * ~np.isfinite(weight)) > 0
    return Expected(
        value,
        sizes + np.abs(shift) + transform_error / roundings,
        roundings,
        formula_error=np.abs(product) / 2 if is_rounded_twice else 0.0,
        integer_slack=slack,
        also=also,
        open=unknown,
    )
