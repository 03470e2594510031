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
