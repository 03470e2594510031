"""The short-time Fourier transform."""

from dataclasses import replace

import numpy as np

from opconform import Array, Expected, dtypes, require, require_buildable

from . import fft
from .checks import open_if
from .padding import reflected


def stft(
    x: Array,
    n_fft: int,
    hop_length: int | None,
    win_length: int | None,
    window: Array | None,
    center: bool,
    pad_mode: str,
    normalized: bool,
    onesided: bool,
    input_dtype: str,
) -> Expected:
    open_if(x.ndim > 2, "some frameworks take several batch axes")
    require(x.ndim > 0, "x needs an axis of samples")
    places = frame_places(x.shape[-1], n_fft, hop_length, center, pad_mode)
    span = window_span(n_fft, win_length)
    require(window is None or window.shape == (span.stop - span.start,), "the window needs win_length numbers")
    require_buildable((*x.shape[:-1], *places.shape), is_result=False)
    frames, weights = framed(x, places), np.zeros(n_fft)
    weights[span] = 1 if window is None else window
    products, row = frames * weights, dtypes.row(input_dtype)
    spectra = (fft.rfft if onesided else fft.fft)(
        products, None, -1, "ortho" if normalized else "backward", input_dtype
    )
    magnitude, is_open = np.asarray(spectra.magnitude), np.asarray(spectra.open)
    # A kernel need not read what lies outside the window, and a product may overflow where it is stored.
    is_unread = ~np.isfinite(frames).all(-1) & np.isfinite(products[..., span]).all(-1)
    overflows = ((np.abs(products) > row.max) & np.isfinite(products)).any(-1)
    underflow = n_fft * row.smallest_kept / row.eps
    stored = row.eps / dtypes.accumulator(input_dtype).eps  # the error counts in the result's eps
    return replace(
        spectra,
        value=spectra.value.mT,
        magnitude=magnitude.mT,
        formula_error=0.0 if window is None else (magnitude.mT / 2 + underflow) * stored,
        open=is_open.mT | np.expand_dims(is_unread | overflows, -2),
    )


def frame_places(length: int, n_fft: int, hop_length: int | None, center: bool, pad_mode: str) -> Array:
    """For each frame, where in the signal each of its samples lies; -1 for a zero of the padding."""
    hop, pad = n_fft // 4 if hop_length is None else hop_length, n_fft // 2 * center
    require(n_fft > 0 and hop > 0, "n_fft and hop_length must be positive")
    open_if(not center and pad_mode not in ("reflect", "constant"), "without padding, its mode need not be read")
    require(pad_mode in ("reflect", "constant"), "the padding must be reflect or constant")
    open_if(not length, "some frameworks pad a signal of no samples, and some refuse it")
    open_if(pad_mode == "reflect" and pad >= length, "some frameworks reflect more than once")
    open_if(n_fft > length + 2 * pad, "where no frame fits, some frameworks return none")
    count = (length + 2 * pad - n_fft) // hop + 1
    require_buildable((count, n_fft), is_result=False)
    places = np.arange(count)[:, None] * min(hop, length + 2 * pad) + np.arange(n_fft) - pad
    if pad_mode == "reflect":
        return reflected(places, length)
    return np.where((places >= 0) & (places < length), places, -1)


def window_span(n_fft: int, win_length: int | None) -> slice:
    length = n_fft if win_length is None else win_length
    require(0 < length <= n_fft, "win_length must lie between 1 and n_fft")
    return slice((n_fft - length) // 2, (n_fft + length) // 2)


def framed(x: Array, places: Array) -> Array:
    return np.where(places >= 0, x[..., places], 0)
