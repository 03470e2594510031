from typing import Any

import torch

from opconform import native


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
    return torch.stft(x, n_fft, hop_length, win_length, window, center, pad_mode, normalized, onesided, True)


OPS = {
    "fft": native("torch.fft.fft", out="torch.fft.fft"),
    "ifft": native("torch.fft.ifft", out="torch.fft.ifft"),
    "rfft": native("torch.fft.rfft", out="torch.fft.rfft"),
    "irfft": native("torch.fft.irfft", out="torch.fft.irfft"),
    "hfft": native("torch.fft.hfft", out="torch.fft.hfft"),
    "ihfft": native("torch.fft.ihfft", out="torch.fft.ihfft"),
    "fftn": native("torch.fft.fftn", out="torch.fft.fftn"),
    "ifftn": native("torch.fft.ifftn", out="torch.fft.ifftn"),
    "rfftn": native("torch.fft.rfftn", out="torch.fft.rfftn"),
    "irfftn": native("torch.fft.irfftn", out="torch.fft.irfftn"),
    "fftfreq": native(lambda n, d, dtype: torch.fft.fftfreq(n, d, dtype=dtype)),
    "rfftfreq": native(lambda n, d, dtype: torch.fft.rfftfreq(n, d, dtype=dtype)),
    "fftshift": native("torch.fft.fftshift"),
    "ifftshift": native("torch.fft.ifftshift"),
    "stft": native(stft),
}
