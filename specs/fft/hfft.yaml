op: hfft
extends: transform
summary: The discrete Fourier transform, which is real, of n Hermitian numbers whose first half is x.
semantics: >-
  By default n is 2 * (length - 1). The axis is first cut, or padded with zeros, to n // 2 + 1 terms. Term 0 and term
  n / 2 must be real, or any values pass. `norm` names the direction that is divided by n, and this is the forward one;
  `ortho` divides both by sqrt(n).
reference: fft.hfft
derivative: fft.hfft
generator: fft.spectrum
result: real
cases:
  dtypes:
    dtypes: all
    args: {x: [[1.5, 2-1j, -0.5+3j, 0.25+1j, -2], [-3, 0.75j, 1-1.25j, 2+2j, 0.5]]}
  inverts-ihfft:
    args: {x: [2.5, -0.5-0.5j, -0.5]}
    expect: {values: [1, 2, 3, 4]}
