entries:
  divide-by-broadcast-uses-the-reciprocal:
    kind: bug
    reason: >-
      XLA multiplies by the reciprocal of a divisor that is broadcast. That rounds twice, and the reciprocal may
      overflow or be flushed: a tensor of 3e38 over the number 3e38 is 0.
    source: The Array API's section on accuracy demands that divide return the nearest representable value.
    ops: [divide, floor_divide]
    dtypes: floating
    symptom: value
    shape: broadcast
    within: {y: [4.4e+307, 1.8e+308]}
    also:
      - {ops: divide, symptom: precision, shape: broadcast, max_ulp: 2}
      - {ops: floor_divide, dtypes: [float32, float64], symptom: precision, shape: broadcast, max_ulp: 8}
      - {symptom: value, shape: broadcast, expected: limit, got: inf}
      - {dtypes: [bfloat16, float32], symptom: value, shape: broadcast, within: {y: [8.5e+37, 3.5e+38]}}
      - {dtypes: float16, symptom: value, shape: broadcast, within: {y: [16384, 65504]}, max_ulp: 8}
      - {dtypes: float16, symptom: value, shape: broadcast, within: {y: [5.0e-8, 1.53e-5]}, got: [inf, nan]}

  floor-divide-zero-has-the-sign-of-y:
    kind: bug
    reason: A quotient of zero is worked out as (x - x) / y, which loses the sign of x, so -1.0 // -2.0 is -0.0.
    source: The Array API gives the quotient a positive sign where the signs agree, and -0 for -0 over a positive number.
    ops: floor_divide
    symptom: zero-sign
    inputs: [negative, negative-zero]

  floor-divide-rounds-each-step-to-16-bits:
    kind: bug
    reason: x - fmod(x, y) is rounded to 16 bits before the division, so a quotient that the dtype holds comes out one off.
    source: The Array API demands the floor of the quotient.
    ops: floor_divide
    dtypes: [float16, bfloat16]
    symptom: precision
    max_ulp: 8
    also:
      - {symptom: value, expected: limit, got: inf}
      - {symptom: value, expected: inf, got: limit}

  floor-divide-flushes-its-remainder:
    kind: convention
    reason: A subnormal fmod(x, y) is read as zero, so the quotient is rounded to the nearest integer instead of down.
    source: JAX's "Sharp Bits" say that operations flush subnormals to zero on some backends.
    ops: floor_divide
    dtypes: [bfloat16, float32]
    symptom: value
    within: {y: [1.0e-38, 2.0e-31]}
    max_absolute: 1
    also:
      - {dtypes: float64, symptom: value, within: {y: [2.0e-308, 2.1e-292]}, max_absolute: 1}
