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
        computes: opconform.reference.departures.paddle.isin_with_a_tolerance
  isclose-does-not-broadcast:
    kind: bug
    reason: The two shapes must be equal.
    source: (rule) The docstring of paddle.isclose calls it analogous to numpy.isclose, which broadcasts, and names no such limit.
    ops: isclose
    symptom: unexpected-error
    message: [must have the same dimension size, is not equal to the Input(Other)]
  isclose-adds-a-tolerance:
    kind: bug
    reason: 1e-15 is added to the tolerance, so with rtol and atol at 0 any two tiny numbers are close.
    source: (rule) The docstring of paddle.isclose gives |x - y| <= atol + rtol * |y|.
    ops: isclose
    symptom: value
    computes: opconform.reference.departures.elements.isclose_within_a_further_1e_15
  isclose-to-an-infinity:
    kind: bug
    reason: An infinite y makes the tolerance infinite, so every number is close to it.
    source: (rule) An infinity is close only to itself, as in numpy.isclose, which the function follows.
    ops: isclose
    symptom: value
    inputs: inf
    within: {got: [1, 1]}
  isclose-overlooks-a-complex-nan:
    kind: bug
    reason: A complex number with a NaN for one of its parts may count as close to one that has no NaN.
    source: (rule) A NaN is close to no number, as in numpy.isclose, which the function follows.
    ops: isclose
    dtypes: complex
    symptom: value
    inputs: nan
    within: {got: [1, 1]}
