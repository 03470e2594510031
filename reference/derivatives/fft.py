"""Discrete Fourier transforms. Each matrix is symmetric, so the backward pass transforms the cotangent alike."""

import math
from collections.abc import Callable

import numpy as np

from opconform import Array, Rounded

from ..fft import real_terms


def fft(g: Rounded, x: Rounded, axis: int, norm: str) -> Rounded:
    return _transformed(np.fft.fft, g, g.shape[axis], axis, norm).moved(lambda y: _resized(y, x.shape[axis], axis))


def ifft(g: Rounded, x: Rounded, axis: int, norm: str) -> Rounded:
    return _transformed(np.fft.ifft, g, g.shape[axis], axis, norm).moved(lambda y: _resized(y, x.shape[axis], axis))


def rfft(g: Rounded, x: Rounded, n: int | None, axis: int, norm: str) -> Rounded:
    whole = _transformed(np.fft.fft, g, n or x.shape[axis], axis, norm)
    return whole.moved(lambda y: _resized(y, x.shape[axis], axis))


def irfft(g: Rounded, x: Rounded, axis: int, norm: str) -> Rounded:
    """Each term but the real ones stands for its conjugate too."""
    n = g.shape[axis]
    half = _transformed(np.fft.ifft, g, n, axis, norm).moved(lambda y: _resized(y, n // 2 + 1, axis))
    return half.scaled(2.0 - real_terms(half.shape, n, axis)).moved(lambda y: _resized(y, x.shape[axis], axis))


def _transformed(function: Callable[..., Array], g: Rounded, n: int, axis: int, norm: str) -> Rounded:
    """As in the forward pass, each term passes through log2(n) butterflies and four more roundings."""
    value, scale = function(g.value, n, axis, norm), abs(function([1], n, norm=norm)[0])
    size = np.broadcast_to(scale * g.size.sum(axis, keepdims=True), value.shape)
    return Rounded(value, g.row, size, (math.log2(n) + 4) * g.row.eps * size)


def _resized(x: Array, length: int, axis: int) -> Array:
    """Cut, or padded with zeros."""
    lanes = np.moveaxis(x, axis, -1)[..., :length]
    return np.moveaxis(np.pad(lanes, [(0, 0)] * (x.ndim - 1) + [(0, length - lanes.shape[-1])]), -1, axis)
