entries:
  divide-by-broadcast-uses-the-reciprocal:
    kind: bug
    reason: >-
      XLA multiplies by the reciprocal of a divisor that is broadcast. That rounds twice, and the reciprocal may
      overflow or be flushed: a tensor of 3e38 over the number 3e38 is 0.
    source: (rule) The Array API's section on accuracy demands that divide return the nearest representable value.
    ops: [divide, floor_divide]
    dtypes: floating
    symptom: value
    shape: broadcast
    within: {y: [4.4e+307, 1.8e+308]}
    also:
      - {ops: divide, symptom: precision, shape: broadcast, max_ulp: 2}
      - {ops: divide, checks: vmap, symptom: precision, cases: "*-only-x-batched-*", max_ulp: 2}  # y is broadcast over the batch
      - {ops: floor_divide, dtypes: [float32, float64], symptom: precision, shape: broadcast, max_ulp: 8}
      - {symptom: value, shape: broadcast, expected: limit, got: inf}
      - {dtypes: [bfloat16, float32], symptom: value, shape: broadcast, within: {y: [8.5e+37, 3.5e+38]}}
      - {dtypes: float16, symptom: value, shape: broadcast, within: {y: [16384, 65504]}, max_ulp: 8}
      - {dtypes: float16, symptom: value, shape: broadcast, within: {y: [5.0e-8, 1.53e-5]}, got: [inf, nan]}

  floor-divide-zero-has-the-sign-of-y:
    kind: bug
    reason: A quotient of zero is worked out as (x - x) / y, which loses the sign of x, so -1.0 // -2.0 is -0.0.
    source: (rule) The Array API gives the quotient a positive sign where the signs agree, and -0 for -0 over a positive number.
    ops: floor_divide
    symptom: zero-sign
    inputs: [negative, negative-zero]

  floor-divide-rounds-each-step-to-16-bits:
    kind: bug
    reason: x - fmod(x, y) is rounded to 16 bits before the division, so a quotient that the dtype holds comes out one off.
    source: (rule) The Array API demands the floor of the quotient.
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
    source: (documentation) JAX's "Sharp Bits" say that operations flush subnormals to zero on some backends.
    ops: floor_divide
    dtypes: [bfloat16, float32]
    symptom: value
    within: {y: [1.0e-38, 2.0e-31]}
    max_absolute: 1
    also:
      - {dtypes: float64, symptom: value, within: {y: [2.0e-308, 2.1e-292]}, max_absolute: 1}

  atan2-half-flushes-subnormals:
    kind: bug
    reason: >-
      Some steps read a subnormal as zero and others do not, so atan2(1e-45, 1e-45) is NaN, and in float64
      atan2(5e-324, -1) is -pi.
    source: (rule) IEEE 754 gives pi/4 and pi; flushing would give 0 and pi.
    ops: atan2
    dtypes: [bfloat16, float32, float64]
    symptom: value
    inputs: subnormal
    within: {x: [0, 1.2e-38], y: [0, 1.2e-38]}
    also:
      - {dtypes: float64, symptom: value, inputs: subnormal, within: {x: [0, 2.3e-308]}}

  remainder-zero-has-the-sign-of-x:
    kind: bug
    reason: A remainder of zero is left as fmod gives it, so -1.0 % 1.0 is -0.0.
    source: (rule) The Array API demands the result of Python's %, whose zero has the sign of the divisor.
    ops: remainder
    symptom: zero-sign
    inputs: [negative, negative-zero]

  remainder-keeps-the-sign-of-a-subnormal:
    kind: bug
    reason: A subnormal fmod(x, y) compares equal to zero, so y is not added and the result has the sign of x.
    source: (rule) The Array API gives the result the sign of y; flushing would give zero.
    ops: remainder
    dtypes: [bfloat16, float32, float64]
    symptom: value
    inputs: tiny
    got: subnormal

  pow-misreads-a-subnormal-base:
    kind: bug
    reason: A subnormal base is read neither as itself nor as zero, so pow(1e-45, 0.5) is 30% too small.
    source: (rule) IEEE 754 defines the power of a subnormal; flushing, which the Array API allows, would give the value at zero.
    ops: pow
    dtypes: [bfloat16, float32]
    symptom: value
    within: {x: [1.0e-45, 1.1754943e-38]}
    also:
      - {dtypes: float64, symptom: value, inputs: subnormal, within: {x: [0, 2.3e-308]}}

  complex-pow-overflows-on-the-way:
    kind: bug
    reason: The modulus is |x| ** re(y) times exp(-im(y) arg x), whose factors may overflow and underflow and give NaN.
    source: (rule) The Array API defines a complex power as exp(y log x), which is finite here.
    ops: pow
    dtypes: complex
    symptom: value
    within: {y: [4, .inf]}
    got: [nan, inf, zero]
  gcd-of-the-lowest-integer-never-ends:
    kind: bug
    reason: The magnitude of the most negative integer wraps around to itself, and Euclid's loop then never reaches 0.
    source: (rule) A call must end with a result or an error, as NumPy's and torch's do.
    ops: gcd
    dtypes: signed
    symptom: timeout
    inputs: limit
  ldexp-slope-at-zero-is-one:
    kind: bug
    reason: Where x is 0, x itself is returned, so the slope there is 1.
    source: (rule) The derivative of x * 2^y by x is 2^y.
    ops: ldexp
    symptom: gradient
    inputs: zero

  ldexp-slope-passes-through-the-mantissa:
    kind: bug
    reason: >-
      x is split into a mantissa and an exponent e, so the slope is 2^(e + y) times exp2(-e). The first may leave the range,
      and the second is inexact. In bfloat16 the slope at 6.5e30 is half as large again as it should be.
    source: (rule) The derivative of x * 2^y by x is 2^y, whatever x is.
    ops: ldexp
    symptom: gradient
    computes: opconform.reference.departures.elements.ldexp_through_the_mantissa
