"""Discrete Fourier transforms along one axis."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opconform import Array, Expected, Unspecified, require, require_buildable
from opconform.dtypes import Shape, accumulator

from .checks import axis_of

_FORWARD_POWERS = {"backward": 0.0, "ortho": 0.5, "forward": 1.0}  # of n, by which the forward transform divides
_UNNOTICED = 2.0**-12  # an imaginary part as small as the steps by which gradients are found


def fft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    n = _points(n, _length(x, axis))
    return _transform(np.fft.fft, _first(x, n, axis), n, axis, norm, input_dtype)


def ifft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    n = _points(n, _length(x, axis))
    return _transform(np.fft.ifft, _first(x, n, axis), n, axis, norm, input_dtype)


def rfft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    n = _points(n, _length(x, axis))
    return _transform(np.fft.rfft, _first(x, n, axis), n, axis, norm, input_dtype)


def irfft(x: Array, n: int | None, axis: int, norm: str, input_dtype: str) -> Expected:
    n = _points(n, 2 * (_length(x, axis) - 1))
    used = _first(x, n // 2 + 1, axis)
    half = _transform(np.fft.irfft, used, n, axis, norm, input_dtype)
    # Where a sine or a cosine is 0, one part of a term need not be read. A NaN in both parts reaches every output.
    spoilt = ~np.isfinite(used).all(axis, keepdims=True)
    is_nan = (np.isnan(used.real) & np.isnan(used.imag)).any(axis, keepdims=True)
    # What is no real signal's spectrum has no defined inverse, and a kernel may pack two lanes into one.
    is_no_spectrum = (np.abs(used.imag[real_terms(used.shape, n, axis)]) > _UNNOTICED).any()
    return replace(half, magnitude=2 * half.magnitude, open=half.open | (spoilt & ~is_nan) | is_no_spectrum)


def real_terms(shape: Shape, n: int, axis: int) -> Array:
    """Where the spectrum of n real numbers is real: in term 0, and in term n / 2."""
    terms = np.indices(shape, sparse=True)[axis]
    return np.broadcast_to((terms == 0) | (2 * terms == n), shape)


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


def _first(x: Array, count: int, axis: int) -> Array:
    return np.take(x, np.arange(min(count, x.shape[axis])), axis)


def _transform(function: Callable[..., Array], x: Array, n: int, axis: int, norm: str, dtype: str) -> Expected:
    """Each term passes through log2(n) butterflies; the 4 more are for scaling, and for Bluestein's chirps."""
    require(norm in _FORWARD_POWERS, "the norm must be backward, ortho or forward")
    power = _FORWARD_POWERS[norm] if function in (np.fft.fft, np.fft.rfft) else 1 - _FORWARD_POWERS[norm]
    is_finite = np.isfinite(x).all(axis, keepdims=True)
    terms = np.abs(x).sum(axis, keepdims=True)
    value = np.where(is_finite, function(x, n, axis, norm), np.nan)
    may_overflow = is_finite & (terms > accumulator(dtype).max / n)
    return Expected(value, terms / n**power, roundings=math.log2(n) + 4, open=may_overflow)
