from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native


@jax.jit(static_argnums=(1, 2, 3, 5, 6, 7, 8))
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
    """jax.scipy.signal.stft scales by the window's sum, and takes the window only as a constant."""
    if center:
        x = jnp.pad(x, [(0, 0)] * (x.ndim - 1) + [(n_fft // 2,) * 2], pad_mode)
    weights = jnp.ones(win_length or n_fft, x.dtype) if window is None else window
    spare = n_fft - len(weights)
    starts = jnp.arange(0, x.shape[-1] - n_fft + 1, hop_length or n_fft // 4)
    frames = x[..., starts[:, None] + jnp.arange(n_fft)] * jnp.pad(weights, (spare // 2, spare - spare // 2))
    return (jnp.fft.rfft if onesided else jnp.fft.fft)(frames, norm="ortho" if normalized else None).mT


OPS = {
    "fft": native("jax.numpy.fft.fft"),
    "ifft": native("jax.numpy.fft.ifft"),
    "rfft": native("jax.numpy.fft.rfft"),
    "irfft": native("jax.numpy.fft.irfft"),
    "hfft": native("jax.numpy.fft.hfft"),
    "ihfft": native("jax.numpy.fft.ihfft"),
    "fftn": native("jax.numpy.fft.fftn"),
    "ifftn": native("jax.numpy.fft.ifftn"),
    "rfftn": native("jax.numpy.fft.rfftn"),
    "irfftn": native("jax.numpy.fft.irfftn"),
    "fftfreq": native(lambda n, d, dtype: jnp.fft.fftfreq(n, d, dtype=dtype)),
    "rfftfreq": native(lambda n, d, dtype: jnp.fft.rfftfreq(n, d, dtype=dtype)),
    "fftshift": native("jax.numpy.fft.fftshift"),
    "ifftshift": native("jax.numpy.fft.ifftshift"),
    "stft": composed(stft),
}
