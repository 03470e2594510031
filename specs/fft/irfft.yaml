op: irfft
extends: transform
summary: The n real numbers whose rfft is x; by default n is 2 * (length - 1).
semantics: >-
  The axis is first cut, or padded with zeros, to n // 2 + 1 terms. Term 0 and term n / 2 must be real, as they are in
  what rfft returns: the Array API defines the inverse of nothing else, so any values pass for it. `norm` names the
  direction that is divided by n; `ortho` divides both by sqrt(n).
reference: fft.irfft
derivative: fft.irfft
generator: fft.spectrum
result: real
cases:
  dtypes:
    dtypes: all
    args: {x: [[1.5, 2-1j, -0.5+3j, 0.25+1j, -2], [-3, 0.75j, 1-1.25j, 2+2j, 0.5]]}
  inverts-rfft:
    args: {x: [10, -2+2j, -2]}
    expect: {values: [1, 2, 3, 4]}
  odd-length:
    args: {x: [3, 3], n: 3}
    expect: {values: [3, 0, 0]}
