entries:
  cached-zero-has-the-wrong-sign:
    kind: bug
    reason: >-
      Python numbers are cached by equality, so whichever of 0.0 and -0.0 came first stands for both, and x / -0.0 is
      the wrong infinity.
    source: (rule) IEEE 754 tells the two apart; after tf.constant(0.0), tf.constant(-0.0) is positive.
    ops: [divide, floor_divide]
    checks: forms
    symptom: value
    cases: ["*-as-scalar=-0.0", "*-as-scalar=0.0"]
    expected: inf
    got: inf
    also:
      - {ops: atan2, symptom: value, cases: ["*-as-scalar=-0.0", "*-as-scalar=0.0"], within: {x: [0, 1.2e-38]}}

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
    source: (rule) The docstring of tf.math.floormod promises Python's semantics, in which the result has the sign of y.
    ops: remainder
    dtypes: [bfloat16, float32, float64]
    symptom: value
    inputs: tiny
    got: subnormal

  subnormal-operands-are-half-flushed:
    kind: bug
    reason: >-
      Some steps of these kernels read a subnormal as zero and others do not, so the result fits neither reading:
      atan2(-6e-39, 0) is -pi/4, and pow(1e-45, 0.5) is 30% too small.
    source: (rule) IEEE 754 defines atan2, pow and log on subnormals; flushing, which the Array API allows, would give the value at zero.
    ops: [atan2, pow, xlogy]
    dtypes: [bfloat16, float32, float64]
    symptom: value
    inputs: subnormal

  pow-loses-digits-with-a-large-exponent:
    kind: bug
    reason: The vector kernel's error grows with |y log x|, to 700 ulp near overflow; the scalar one stays below 1.
    source: >-
      (rule) The spec bounds the error in ulps, which the same op meets on a one-element tensor. The Array API only
      recommends a C library's accuracy.
    ops: pow
    dtypes: float64
    symptom: precision
    within: {y: [4, .inf]}
    max_ulp: 1500

  hypot-and-logaddexp-widen-bfloat16:
    kind: bug
    reason: bfloat16 is not recognised as a float, and is promoted to float64 as an integer would be.
    source: (rule) The Array API and NumPy give the result the operands' floating dtype.
    ops: [hypot, logaddexp]
    dtypes: bfloat16
    symptom: dtype
    message: has dtype float64
    also:
      - {checks: [gradients, jvp], symptom: unexpected-error, message: was expected to be a bfloat16 tensor but is a double tensor}
      - {checks: gradients, modes: [graph, compiled], symptom: unexpected-error, message: to be a double tensor but is a bfloat16 tensor}

  hypot-and-logaddexp-gradient-at-a-tie:
    kind: bug
    reason: >-
      The formulas go through maximum(x, y), so where |x| equals |y| the whole gradient goes to x and none to y.
      The gradient of logaddexp(0, 0) is (1, 0).
    source: (rule) Both functions are smooth and symmetric there; that of logaddexp is (0.5, 0.5).
    ops: hypot
    symptom: gradient
    computes: opconform.reference.departures.tensorflow.hypot_of_x_at_a_tie
    also:
      - {ops: logaddexp, symptom: gradient, computes: opconform.reference.departures.tensorflow.logaddexp_of_x_at_a_tie}
      # A subnormal difference is flushed, and so counts as a tie.
      - {ops: logaddexp, dtypes: [float32, float64], symptom: gradient, computes: opconform.reference.departures.tensorflow.logaddexp_flushing_the_difference}

  dtypes-are-not-promoted:
    kind: convention
    reason: Operands of different dtypes are refused, as is a complex number beside a float tensor.
    source: (documentation) https://www.tensorflow.org/guide/tf_numpy_type_promotion says that by default mixed types raise errors.
    ops: promotion
    symptom: unexpected-error
    message: [was expected to be a, to EagerTensor of dtype]
    also:
      - {modes: [graph, compiled], symptom: unexpected-error, message: that does not match type}
      - {checks: vmap, symptom: unexpected-error, message: that does not match type}

  xlogy-of-zero-and-nan-is-zero:
    kind: convention
    reason: A zero x hides a NaN in y.
    source: (documentation) The docstring of tf.math.xlogy says that it returns 0 if x == 0.
    ops: xlogy
    symptom: value
    within: {x: [0, 0]}
    expected: nan
    got: zero
  gcd-of-the-lowest-integer-never-ends:
    kind: bug
    reason: The magnitude of the most negative integer wraps around to itself, and Euclid's loop then never reaches 0.
    source: (rule) A call must end with a result or an error, as NumPy's and torch's do.
    ops: gcd
    dtypes: signed
    symptom: timeout
    inputs: limit
