entries:
  add-complex-infinity-becomes-nan:
    kind: bug
    reason: y is multiplied by a complex alpha of 1, so an infinite or NaN part of y makes the other part NaN.
    source: (rule) The Array API adds complex numbers part by part.
    ops: [add, subtract, promotion, diff]
    dtypes: complex
    symptom: value
    inputs: [inf, nan]
    got: nan
    also:
      - {ops: promotion, dtypes: floating, symptom: value, args: {y_type: [complex64, complex128, complex]}, inputs: [inf, nan], got: nan}

  floor-divide-rounds-each-step-to-16-bits:
    kind: bug
    reason: >-
      The vector kernel rounds x - fmod(x, y) to 16 bits before it divides, so a quotient that the dtype holds comes out
      one off: in bfloat16, 596 // 3 is 197.
    source: (rule) The Array API demands the floor of the quotient, and the docstring of torch.floor_divide says the same.
    ops: floor_divide
    dtypes: [float16, bfloat16]
    symptom: value
    max_ulp: 4
    also:
      - {symptom: value, expected: limit, got: inf}
      - {symptom: value, expected: inf, got: limit}
      - {ops: divide, args: {rounding_mode: floor}, symptom: value, max_ulp: 4}
      - {ops: divide, args: {rounding_mode: floor}, symptom: value, expected: limit, got: inf}
      - {ops: divide, args: {rounding_mode: floor}, symptom: value, expected: inf, got: limit}

  remainder-zero-has-the-sign-of-x:
    kind: bug
    reason: A remainder of zero is left as fmod gives it, so -1.0 % 1.0 is -0.0.
    source: (rule) The Array API demands the result of Python's %, whose zero has the sign of the divisor.
    ops: remainder
    symptom: zero-sign
    inputs: [negative, negative-zero]

  fmod-is-nan-when-the-quotient-overflows:
    kind: bug
    reason: The vector kernel gives NaN where x / y overflows, as in fmod(3e38, 0.5); the scalar one is exact.
    source: (rule) The docstring of torch.fmod says that it applies C++'s std::fmod, which is exact for all finite operands.
    ops: [fmod, remainder]
    dtypes: [bfloat16, float32, float64]
    symptom: value
    inputs: [huge, tiny]
    got: nan

  pow-of-one-half-is-a-square-root:
    kind: bug
    reason: A Python exponent of 0.5 or -0.5 runs sqrt or rsqrt, so (-inf) ** 0.5 is NaN and (-0.0) ** 0.5 is -0.0.
    source: (rule) The Array API and C99 give inf and 0.0, as torch does for a tensor exponent.
    ops: pow
    checks: forms
    symptom: value
    cases: ["*-as-scalar=0.5", "*-as-scalar=-0.5"]
    inputs: [inf, negative-zero]

  pow-reads-its-exponent-as-int64:
    kind: bug
    reason: A Python exponent in the upper half of uint64 is refused.
    source: (rule) The Array API converts a Python integer to the tensor's dtype wherever it is within that dtype's bounds.
    ops: pow
    dtypes: uint64
    checks: forms
    symptom: unexpected-error
    message: cannot be converted to type int64_t

  rank-0-tensors-do-not-promote:
    kind: convention
    reason: Beside a tensor of higher rank, one of rank 0 counts only by its category, and is converted to the narrower dtype.
    source: (documentation) The section on type promotion in torch's "Tensor Attributes" gives this rule.
    ops: promotion
    symptom: dtype
    shape: rank-0
    message: has dtype
    also:
      - symptom: value
        dtypes: [float32, complex64]
        shape: rank-0
        args: {y_type: [float64, complex128]}
        computes: opconform.reference.departures.sum_in_single_precision
      # Such a y becomes infinite, which spoils the imaginary part.
      - symptom: value
        dtypes: complex64
        shape: rank-0
        args: {y_type: [float64, complex128]}
        within: {y: [3.4e+38, .inf]}
        got: nan
  ldexp-slope-is-an-integer-power:
    kind: bug
    reason: The slope 2^y is worked out in the integer dtype of y, so it is 0 for a negative y, and wraps from 31 on.
    source: (rule) The derivative of x * 2^y by x is 2^y.
    ops: ldexp
    symptom: gradient
    computes: opconform.reference.departures.elements.ldexp_with_an_integer_power
