entries:
  exp-complex128-in-float32:
    kind: bug
    reason: complex128 is computed in float32, and keeps only its precision and range.
    source: The Array API's exp returns the dtype of x; paddle.exp(1+0j) differs from e in the eighth digit.
    ops: exp
    dtypes: complex128
    symptom: precision
    max_ulp: 2.0e+11
    also:
      - {symptom: value, within: {x: [87, .inf]}}
  sqrt-vector-path-ignores-special-values:
    kind: bug
    reason: In whole vectors of float32, sqrt(inf) is NaN, sqrt(-0) is +0, and a negative subnormal gives inf.
    source: IEEE 754 and https://data-apis.org/array-api/latest/API_specification/generated/array_api.sqrt.html
    ops: sqrt
    dtypes: float32
    symptom: value
    inputs: inf
    got: nan
    also:
      - {symptom: zero-sign, inputs: negative-zero}
      - {symptom: value, inputs: subnormal, expected: nan, got: inf}
