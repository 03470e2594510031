from opconform import native

OPS = {
    "fft": native("jax.numpy.fft.fft"),
    "ifft": native("jax.numpy.fft.ifft"),
    "rfft": native("jax.numpy.fft.rfft"),
    "irfft": native("jax.numpy.fft.irfft"),
}
