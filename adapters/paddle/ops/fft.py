from opconform import native

OPS = {
    "fft": native("paddle.fft.fft"),
    "ifft": native("paddle.fft.ifft"),
    "rfft": native("paddle.fft.rfft"),
    "irfft": native("paddle.fft.irfft"),
    "hfft": native("paddle.fft.hfft"),
    "ihfft": native("paddle.fft.ihfft"),
    "fftn": native("paddle.fft.fftn"),
    "ifftn": native("paddle.fft.ifftn"),
    "rfftn": native("paddle.fft.rfftn"),
    "irfftn": native("paddle.fft.irfftn"),
    "fftfreq": native("paddle.fft.fftfreq"),
    "rfftfreq": native("paddle.fft.rfftfreq"),
    "fftshift": native("paddle.fft.fftshift"),
    "ifftshift": native("paddle.fft.ifftshift"),
    "stft": native("paddle.signal.stft"),
}
