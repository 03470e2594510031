from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native

POWERS = {"backward": 1.0, "ortho": 0.5, "forward": 0.0}  # of n, by which an inverse transform divides


def along(transform: Any, x: Any, axis: int, norm: str) -> Any:
    """tf.signal transforms the last axis alone."""
    if norm != "backward" or not -x.shape.rank <= axis < x.shape.rank:
        raise Unsupported("tf.signal takes no norm and no axis")
    order = list(range(x.shape.rank))
    order[axis], order[-1] = order[-1], order[axis]
    return tf.transpose(transform(tf.transpose(x, order)), order)


def whole(transform: Any, x: Any, n: int | None, axis: int, norm: str) -> Any:
    if n is not None:
        raise Unsupported("tf.signal's complex transforms take no length")
    return along(transform, x, axis, norm)


def real(transform: Any, x: Any, n: int | None, axis: int, norm: str) -> Any:
    return along(lambda x: transform(x, None if n is None else [n]), x, axis, norm)


def along_several(transforms: Any, x: Any, axes: Any, norm: str, *lengths: Any) -> Any:
    """tf.signal has a function for the last one, two and three axes. Its fftnd has no kernel for the CPU."""
    rank = x.shape.rank
    named = list(range(rank)) if axes is None else [axis + rank if axis < 0 else axis for axis in axes]
    if norm != "backward" or not 0 < len(named) <= 3 or len(set(named) & set(range(rank))) < len(named):
        raise Unsupported("tf.signal takes no norm, and up to three distinct axes")
    order = [axis for axis in range(rank) if axis not in named] + named
    transformed = transforms[len(named) - 1](tf.transpose(x, order), *lengths)
    return tf.transpose(transformed, [order.index(axis) for axis in range(rank)])


def whole_n(transforms: Any, x: Any, s: Any, axes: Any, norm: str) -> Any:
    if s is not None:
        raise Unsupported("tf.signal's complex transforms take no length")
    return along_several(transforms, x, axes, norm)


def real_n(transforms: Any, x: Any, s: Any, axes: Any, norm: str) -> Any:
    if s is not None and -1 in s:
        raise Unsupported("tf.signal has no length that stands for the whole axis")
    return along_several(transforms, x, axes, norm, s)


def hfft(x: Any, n: int | None, axis: int, norm: str) -> Any:
    signal = real(tf.signal.irfft, tf.math.conj(x), n, axis, "backward")
    return signal * signal.shape[axis] ** POWERS[norm]


def ihfft(x: Any, n: int | None, axis: int, norm: str) -> Any:
    return tf.math.conj(real(tf.signal.rfft, x * (n or x.shape[axis]) ** -POWERS[norm], n, axis, "backward"))


def frequencies(terms: Any, n: int, d: float, dtype: Any) -> Any:
    return tf.cast(tf.cast(terms, tf.float64) / (n * d), dtype)


def stft(
    x: Any,
    n_fft: int,
    hop_length: int | None,
    win_length: int | None,
    window: Any,
    center: bool,
    pad_mode: str,
    normalized: bool,
    onesided: bool,
) -> Any:
    """tf.signal.stft neither centres its frames nor a short window, and has the frames first."""
    if not onesided:
        raise Unsupported("tf.signal.stft keeps half of the terms")
    if center:
        x = tf.pad(x, [(0, 0)] * (x.shape.rank - 1) + [(n_fft // 2,) * 2], pad_mode)
    weights = tf.ones(win_length or n_fft, x.dtype) if window is None else window
    spare = n_fft - weights.shape[0]
    weights = tf.pad(weights, [(spare // 2, spare - spare // 2)])
    spectra = tf.signal.stft(x, n_fft, hop_length or n_fft // 4, n_fft, lambda *_, **__: weights)
    return tf.linalg.matrix_transpose(spectra * n_fft**-0.5 if normalized else spectra)


OPS = {
    "fft": native(lambda x, n, axis, norm: whole(tf.signal.fft, x, n, axis, norm)),
    "ifft": native(lambda x, n, axis, norm: whole(tf.signal.ifft, x, n, axis, norm)),
    "rfft": native(lambda x, n, axis, norm: real(tf.signal.rfft, x, n, axis, norm)),
    "irfft": native(lambda x, n, axis, norm: real(tf.signal.irfft, x, n, axis, norm)),
    "hfft": composed(hfft),
    "ihfft": composed(ihfft),
    "fftn": native(
        lambda x, s, axes, norm: whole_n((tf.signal.fft, tf.signal.fft2d, tf.signal.fft3d), x, s, axes, norm)
    ),
    "ifftn": native(
        lambda x, s, axes, norm: whole_n((tf.signal.ifft, tf.signal.ifft2d, tf.signal.ifft3d), x, s, axes, norm)
    ),
    "rfftn": native(
        lambda x, s, axes, norm: real_n((tf.signal.rfft, tf.signal.rfft2d, tf.signal.rfft3d), x, s, axes, norm)
    ),
    "irfftn": native(
        lambda x, s, axes, norm: real_n((tf.signal.irfft, tf.signal.irfft2d, tf.signal.irfft3d), x, s, axes, norm)
    ),
    "fftfreq": composed(lambda n, d, dtype: frequencies((tf.range(n) + n // 2) % n - n // 2, n, d, dtype)),
    "rfftfreq": composed(lambda n, d, dtype: frequencies(tf.range(n // 2 + 1), n, d, dtype)),
    "fftshift": native("tensorflow.signal.fftshift"),
    "ifftshift": native("tensorflow.signal.ifftshift"),
    "stft": composed(stft),
}
