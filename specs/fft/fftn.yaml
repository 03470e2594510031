op: fftn
extends: transform_n
summary: The discrete Fourier transform along each of several axes.
reference: fft.fftn
derivative: fft.fftn
generator: fft.transform_n
cases:
  turns-clockwise:
    args: {x: [[0, 0, 0, 0], [0, 1, 0, 0]]}
    expect: {values: [[1, -1j, -1, 1j], [-1, 1j, 1, -1j]]}
  lengths-follow-the-axes:
    args: {x: [[4]], s: [1, 4], axes: [1, 0], norm: ortho}
    expect: {values: [[2], [2], [2], [2]]}
