op: fft
extends: transform
summary: The discrete Fourier transform, y[k] = sum of x[j] * exp(-2 pi i j k / n).
reference: fft.fft
derivative: fft.fft
generator: fft.transform
cases:
  turns-clockwise:
    args: {x: [0, 1, 0, 0]}
    expect: {values: [1, -1j, -1, 1j]}
  scales-by-n-and-not-by-the-length:
    args: {x: [2], n: 4, norm: ortho}
    expect: {values: [1, 1, 1, 1]}
