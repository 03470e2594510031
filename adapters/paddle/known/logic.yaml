entries:
  where-gives-a-number-the-default-dtype:
    kind: bug
    reason: >-
      A Python number becomes a float32 or int64 tensor whatever the other operand is. Narrower integers and float8 are then
      refused, 16-bit floats are widened, and in float64 the number is rounded to float32.
    source: (rule) The docstring of paddle.where admits a scalar, which the Array API converts to the dtype of the other operand.
    ops: where
    checks: forms
    dtypes: float64
    symptom: value
    form: scalar
    max_ulp: 3.0e+8
    also:
      - {symptom: value, form: scalar, expected: [huge, tiny], got: [inf, zero]}
      - {dtypes: [float16, bfloat16], symptom: dtype, form: scalar, message: has dtype float32}
      - dtypes: [int8, int16, int32, uint8, float8_e4m3fn, float8_e5m2]
        symptom: unexpected-error
        form: scalar
        message: Type promotion only support

  equal-has-a-tolerance:
    kind: bug
    reason: Floats less than 1e-15 apart compare equal, so 1e-16 == 0, and in float64 1 equals its neighbours.
    source: (rule) The docstring of paddle.equal promises the truth value of x == y, as IEEE 754 and the Array API define it.
    ops: [equal, not_equal]
    dtypes: [bfloat16, float32, float64]
    symptom: value
    within: {x: [0, 1.0e-6], y: [0, 1.0e-6]}
    also:
      - dtypes: [float64, complex128]
        symptom: value
        cases: ["*-near-edges*", "*-close*"]
        within: {x: [0, 12], y: [0, 12]}
      - ops: isin
        dtypes: [bfloat16, float32, float64, complex128]
        symptom: value
        computes: opconform.reference.departures_paddle.isin_with_a_tolerance
