op: ihfft
extends: transform
summary: The first n // 2 + 1 terms of the inverse discrete Fourier transform of real numbers.
reference: fft.ihfft
derivative: fft.ihfft
generator: fft.transform
dtypes: {supported: floating}
result: complex
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 8]}}
  half-of-the-terms:
    args: {x: [1, 2, 3, 4]}
    expect: {values: [2.5, -0.5-0.5j, -0.5]}
