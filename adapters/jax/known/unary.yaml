entries:
  abs-complex-infinity-beside-nan:
    kind: bug
    reason: The modulus of inf + NaN j is NaN.
    source: The Array API's abs, like C's hypot, gives +inf if either part is infinite, even where the other is NaN.
    ops: abs
    dtypes: complex
    symptom: value
    expected: inf
    got: nan
  sqrt-complex-ignores-negative-zero:
    kind: bug
    reason: On the branch cut the sign of a zero imaginary part is ignored, so sqrt(-4 - 0j) is 2j, not -2j.
    source: https://data-apis.org/array-api/latest/API_specification/generated/array_api.sqrt.html requires sqrt(conj(x)) = conj(sqrt(x)).
    ops: sqrt
    dtypes: complex
    symptom: value
    inputs: negative-zero
  log-complex128-inexact-near-three-quarters:
    kind: bug
    reason: Where |x| is just above 0.76, the real part of a complex128 logarithm is off by over 100 ulp.
    source: The real part of log(0.766614436957151 - 0.00691790884238073j) is -0.2657305793649405, not -0.2657305793649342.
    ops: [log]
    dtypes: complex128
    symptom: precision
    within: {x: [0.7, 0.85]}
    max_ulp: 256
  tanh-complex-cancels-near-poles:
    kind: bug
    reason: The denominator cancels near the poles, so the error in ulps grows with the result. It is 3% at 1e-6 from a pole.
    source: In complex64, tanh(1e-6 + 1.5707964j) is 998093 - 43628j, not 1032792 - 45145j.
    ops: [tanh]
    dtypes: complex
    symptom: value
    within: {expected: [4, .inf]}
    max_ulp: 4000
