from opconform import native

OPS = {
    "fft": native("torch.fft.fft", out="torch.fft.fft"),
    "ifft": native("torch.fft.ifft", out="torch.fft.ifft"),
    "rfft": native("torch.fft.rfft", out="torch.fft.rfft"),
    "irfft": native("torch.fft.irfft", out="torch.fft.irfft"),
}
