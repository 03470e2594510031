"""Discrete Fourier transforms. Each matrix is symmetric, so the backward pass transforms the cotangent alike."""

import math
from collections.abc import Callable

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import Shape

from ..fft import Axes, extent, real_terms, resized
from ..spectrogram import frame_places, framed, window_span


def fft(g: Rounded, x: Rounded, axis: int, norm: str) -> Rounded:
    return _backward(np.fft.fftn, g, x, (g.shape[axis],), (axis,), norm)


def ifft(g: Rounded, x: Rounded, axis: int, norm: str) -> Rounded:
    return _backward(np.fft.ifftn, g, x, (g.shape[axis],), (axis,), norm)


def rfft(g: Rounded, x: Rounded, n: int | None, axis: int, norm: str) -> Rounded:
    return _backward(np.fft.fftn, g, x, (n or x.shape[axis],), (axis,), norm)


def ihfft(g: Rounded, x: Rounded, n: int | None, axis: int, norm: str) -> Rounded:
    return _backward(np.fft.ifftn, g, x, (n or x.shape[axis],), (axis,), norm)


def irfft(g: Rounded, x: Rounded, axis: int, norm: str) -> Rounded:
    return _to_half(np.fft.ifftn, g, x, (g.shape[axis],), (axis,), norm)


def hfft(g: Rounded, x: Rounded, axis: int, norm: str) -> Rounded:
    return _to_half(np.fft.fftn, g, x, (g.shape[axis],), (axis,), norm)


def fftn(g: Rounded, x: Rounded, s: Shape | None, axes: Axes | None, norm: str) -> Rounded:
    """It serves rfftn too, whose missing terms have no cotangent."""
    return _backward(np.fft.fftn, g, x, *extent(x.shape, s, axes), norm)


def ifftn(g: Rounded, x: Rounded, s: Shape | None, axes: Axes | None, norm: str) -> Rounded:
    return _backward(np.fft.ifftn, g, x, *extent(x.shape, s, axes), norm)


def irfftn(g: Rounded, x: Rounded, s: Shape | None, axes: Axes | None, norm: str) -> Rounded:
    return _to_half(np.fft.ifftn, g, x, *extent(x.shape, s, axes, is_half=True), norm)


def stft(
    g: Rounded,
    x: Rounded,
    n_fft: int,
    hop_length: int | None,
    win_length: int | None,
    window: Rounded | None,
    center: bool,
    pad_mode: str,
    normalized: bool,
) -> tuple[Rounded, Rounded]:
    span, length = window_span(n_fft, win_length), x.shape[-1]
    places = frame_places(length, n_fft, hop_length, center, pad_mode)[:, span]
    spectra = _transformed(np.fft.fftn, g.mT, (n_fft,), (-1,), "ortho" if normalized else "backward")
    of_products = spectra.moved(np.real)[..., span]
    starts = length * np.arange(math.prod(x.shape[:-1])).reshape(*x.shape[:-1], 1, 1)
    of_frames = of_products if window is None else of_products * window
    of_x = of_frames.scattered(np.where(places < 0, -1, starts + places), x.shape)
    return of_x, of_products * x.moved(lambda y: framed(y, places))


def _backward(function: Callable[..., Array], g: Rounded, x: Rounded, s: Shape, axes: Axes, norm: str) -> Rounded:
    return _fitted(_transformed(function, g, s, axes, norm), x, axes)


def _to_half(function: Callable[..., Array], g: Rounded, x: Rounded, s: Shape, axes: Axes, norm: str) -> Rounded:
    """Each term but the real ones stands for its conjugate too."""
    half = _transformed(function, g, s, axes, norm).moved(lambda y: resized(y, (s[-1] // 2 + 1,), axes[-1:]))
    return _fitted(half.scaled(2.0 - real_terms(half.shape, s[-1], axes[-1])), x, axes)


def _transformed(function: Callable[..., Array], g: Rounded, s: Shape, axes: Axes, norm: str) -> Rounded:
    """As in the forward pass, each term passes through log2(n) butterflies and four more roundings on each axis."""
    n = math.prod(s)
    value, scale = function(g.value, s, axes, norm), abs(function([1], (n,), (0,), norm)[0])
    size = np.broadcast_to(scale * g.size.sum(axes, keepdims=True), value.shape)
    return Rounded(value, g.row, size, (math.log2(n) + 4 * len(axes)) * g.row.eps * size)


def _fitted(gradient: Rounded, x: Rounded, axes: Axes) -> Rounded:
    return gradient.moved(lambda y: resized(y, tuple(x.shape[axis] for axis in axes), axes))
