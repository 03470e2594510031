"""Discrete Fourier transforms, along one axis or several."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, Unspecified, require, require_buildable
from opconform.dtypes import Shape, accumulator

from .checks import axes_of, axis_of, open_if

Axes = tuple[int, ...]
_FORWARD_POWERS = {"backward": 0.0, "ortho": 0.5, "forward": 1.0}  # of n, by which the forward transform divides
_OPPOSITE = {"backward": "forward", "forward": "backward"}
_UNNOTICED = 2.0**-11  # a lack of symmetry as small as the steps by which gradients are found


def fft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    return _transform(np.fft.fftn, x, (_points(n, _length(x, axis)),), (axis,), norm, input_dtype)


def ifft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    return _transform(np.fft.ifftn, x, (_points(n, _length(x, axis)),), (axis,), norm, input_dtype)


def rfft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    return _transform(np.fft.rfftn, x, (_points(n, _length(x, axis)),), (axis,), norm, input_dtype)


def irfft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    return _to_real(x, (_points(n, 2 * (_length(x, axis) - 1)),), (axis,), norm, input_dtype)


def hfft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    return irfft(x.conj(), n, axis, _OPPOSITE.get(norm, norm), input_dtype)


def ihfft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    half = rfft(x, n, axis, _OPPOSITE.get(norm, norm), input_dtype)
    return replace(half, value=half.value.conj())


def fftn(x: Array, s: Shape | None, axes: Axes | None, norm: str, input_dtype: str) -> Expected:
    return _transform(np.fft.fftn, x, *extent(x.shape, s, axes), norm, input_dtype)


def ifftn(x: Array, s: Shape | None, axes: Axes | None, norm: str, input_dtype: str) -> Expected:
    return _transform(np.fft.ifftn, x, *extent(x.shape, s, axes), norm, input_dtype)


def rfftn(x: Array, s: Shape | None, axes: Axes | None, norm: str, input_dtype: str) -> Expected:
    return _transform(np.fft.rfftn, x, *extent(x.shape, s, axes), norm, input_dtype)


def irfftn(x: Array, s: Shape | None, axes: Axes | None, norm: str, input_dtype: str) -> Expected:
    return _to_real(x, *extent(x.shape, s, axes, is_half=True), norm, input_dtype)


def extent(shape: Shape, s: Shape | None, axes: Axes | None, is_half: bool = False) -> tuple[Shape, Axes]:
    """The points along each axis of a transform, and those axes. With `is_half`, the last holds half a spectrum."""
    require(all(n > 0 or n == -1 for n in s or ()), "a length must be positive, or -1")
    open_if(s is not None and axes is None, "the Array API takes s only with axes")
    named = axes_of(axes, len(shape), may_repeat=True)
    require(s is None or len(s) == len(named), "each axis needs one length")
    open_if(len(set(named)) < len(named), "the Array API leaves a repeated axis open")
    own = [shape[axis] for axis in named]
    open_if(not own or 0 in own, "the Array API defines no transform of no axis, or of an empty one")
    if is_half:
        open_if(s and s[-1] == -1, "frameworks differ on whether -1 keeps the length of x or of the result")
        own[-1] = 2 * (own[-1] - 1)
    points = tuple(
        _points(None if n == -1 else n, default) for n, default in zip(s or [-1] * len(own), own, strict=True)
    )
    require_buildable(points, is_result=False)
    return points, named


def real_terms(shape: Shape, n: int, axis: int) -> Array:
    """Where the spectrum of n real numbers is real: in term 0, and in term n / 2."""
    terms = np.indices(shape, sparse=True)[axis]
    return np.broadcast_to((terms == 0) | (2 * terms == n), shape)


def resized(x: Array, lengths: Shape, axes: Axes) -> Array:
    """Cut, or padded with zeros."""
    pads = [(0, 0)] * x.ndim
    for length, axis in zip(lengths, axes, strict=True):
        pads[axis] = (0, max(length - x.shape[axis], 0))
    return np.pad(_first(x, lengths, axes), pads)


def mirrored(x: Array, lengths: Shape, axes: Axes) -> Array:
    """In place of each term, that of the opposite frequency, in a transform of these lengths."""
    if not axes:
        return x
    opposite = np.roll(np.flip(resized(x, lengths, axes), axes), 1, axes)
    return resized(opposite, tuple(x.shape[axis] for axis in axes), axes)


def _length(x: Array, axis: int) -> int:
    length: int = x.shape[axis_of(axis, x.ndim)]
    if length == 0:
        raise Unspecified("the Array API defines no transform of an empty axis")
    return length


def _points(n: int | None, default: int) -> int:
    if n is None and default == 0:
        raise Unspecified("the Array API defines no transform of no points")
    require(n is None or n > 0, "n must be positive")
    require_buildable((n or default,), is_result=False)
    return n or default


def _first(x: Array, counts: Shape, axes: Axes) -> Array:
    for count, axis in zip(counts, axes, strict=True):
        x = np.take(x, np.arange(min(count, x.shape[axis])), axis)
    return x


def _to_real(x: Array, s: Shape, axes: Axes, norm: str, dtype: str) -> Expected:
    used = _first(x, (*s[:-1], s[-1] // 2 + 1), axes)
    half = _transform(np.fft.irfftn, used, s, axes, norm, dtype)
    # Where a sine or a cosine is 0, one part of a term need not be read. A NaN in both parts reaches every output.
    spoilt = ~np.isfinite(used).all(axes, keepdims=True)
    is_nan = (np.isnan(used.real) & np.isnan(used.imag)).any(axes, keepdims=True)
    # What is no real signal's spectrum has no defined inverse, and a kernel may pack two lanes into one.
    gap = (used - mirrored(used, s[:-1], axes[:-1]).conj())[real_terms(used.shape, s[-1], axes[-1])]
    is_no_spectrum = (np.fmax(np.abs(gap.real), np.abs(gap.imag)) > _UNNOTICED).any()
    return replace(half, magnitude=2 * half.magnitude, open=half.open | (spoilt & ~is_nan) | is_no_spectrum)


def _transform(function: Callable[..., Array], x: Array, s: Shape, axes: Axes, norm: str, dtype: str) -> Expected:
    """Each term passes through log2(n) butterflies; the 4 more on each axis are for scaling, and Bluestein's chirps."""
    require(norm in _FORWARD_POWERS, "the norm must be backward, ortho or forward")
    power = _FORWARD_POWERS[norm] if function in (np.fft.fftn, np.fft.rfftn) else 1 - _FORWARD_POWERS[norm]
    x, n = _first(x, s, axes), math.prod(s)
    is_finite = np.isfinite(x).all(axes, keepdims=True)
    terms = np.abs(x).sum(axes, keepdims=True)
    value = np.where(is_finite, function(x, s, axes, norm), np.nan)
    may_overflow = is_finite & (terms > accumulator(dtype).max / n)
    return Expected(value, terms / n**power, roundings=math.log2(n) + 4 * len(axes), open=may_overflow)
