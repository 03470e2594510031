op: rfft
extends: transform
summary: The first n // 2 + 1 terms of the discrete Fourier transform of real numbers.
reference: fft.rfft
derivative: fft.rfft
generator: fft.transform
dtypes: {supported: floating}
result: complex
cases:
  half-of-the-terms:
    args: {x: [1, 2, 3, 4]}
    expect: {values: [10, -2+2j, -2]}
  empty-batch-is-padded:
    args: {x: {shape: [0, 3]}, n: 6}
    expect: {shape: [0, 4]}
