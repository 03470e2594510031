from opconform import native

OPS = {
    "fft": native("paddle.fft.fft"),
    "ifft": native("paddle.fft.ifft"),
    "rfft": native("paddle.fft.rfft"),
    "irfft": native("paddle.fft.irfft"),
}
