op: ifft
extends: transform
summary: The inverse discrete Fourier transform, y[k] = sum of x[j] * exp(2 pi i j k / n), over n.
reference: fft.ifft
derivative: fft.ifft
generator: fft.transform
cases:
  turns-anticlockwise:
    args: {x: [0, 4, 0, 0]}
    expect: {values: [1, 1j, -1, -1j]}
