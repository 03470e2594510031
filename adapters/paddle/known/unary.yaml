entries:
  exp-complex128-in-float32:
    kind: bug
    reason: complex128 is computed in float32, and keeps only its precision.
    source: The Array API's exp returns the dtype of x; paddle.exp(1+0j) differs from e in the eighth digit.
    ops: exp
    dtypes: complex128
    symptom: precision
    max_ulp: 2.0e+11
  exp-complex128-in-float32-range:
    kind: bug
    reason: complex128 is computed in float32, and so overflows or underflows where the real part passes 87.
    source: The Array API's exp returns the dtype of x, whose range reaches e^709.
    ops: exp
    dtypes: complex128
    symptom: value
    within: {x: [87, 1000]}
