op: ifftn
extends: transform_n
summary: The inverse discrete Fourier transform along each of several axes.
reference: fft.ifftn
derivative: fft.ifftn
generator: fft.transform_n
cases:
  turns-anticlockwise:
    args: {x: [[0, 0, 0, 0], [0, 8, 0, 0]]}
    expect: {values: [[1, 1j, -1, -1j], [-1, -1j, 1, 1j]]}
