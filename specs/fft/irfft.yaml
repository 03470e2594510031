op: irfft
extends: transform
summary: The n real numbers whose rfft is x; by default n is 2 * (length - 1).
semantics: >-
  The axis is first cut, or padded with zeros, to n // 2 + 1 terms. The imaginary parts of term 0 and of term n / 2 are
  ignored. `norm` names the direction that is divided by n; `ortho` divides both by sqrt(n).
reference: fft.irfft
generator: fft.transform
result: real
cases:
  inverts-rfft:
    args: {x: [10, -2+2j, -2]}
    expect: {values: [1, 2, 3, 4]}
  odd-length:
    args: {x: [3, 3], n: 3}
    expect: {values: [3, 0, 0]}
