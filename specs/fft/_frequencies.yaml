# The frequency of each term of a transform of n samples that lie d apart.
generator: fft.frequencies
args:
  n: {kind: value, invalid: {negative: -3, fractional: 2.5}}
  d: {kind: choice, among: [1.0, 0.125, 0.1, 6.25e-5, 3.0], default: 1.0}
  dtype: {kind: dtype}
dtypes: {supported: floating}
accuracy:
  kind: ulp
  ulp: 4
  reason: The index, n * d, its reciprocal and the product may each be rounded, by up to an ulp of the result.
lacks: {special-value: It takes a count and a finite spacing., zero-size: A transform of no points is unspecified.}
