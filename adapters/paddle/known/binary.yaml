entries:
  least-integer-over-minus-one-kills-the-process:
    kind: bug
    reason: The kernel divides the least integer by -1 with no guard, and the processor's trap ends the process.
    source: (rule) An overflow may wrap or raise, as a zero divisor does in the same kernel, but must not kill the interpreter.
    ops: [floor_divide, remainder]
    dtypes: [int32, int64]
    symptom: crash
    message: SIGFPE
    inputs: limit

  number-operand-adds-a-zero:
    kind: bug
    reason: With a Python number the operator runs scale, x * s + 0, whose sum turns -0.0 into 0.0.
    source: (rule) The Array API gives a product the sign of the product of the signs.
    ops: multiply
    checks: forms
    symptom: zero-sign
    form: scalar
    expected: negative-zero

  number-operand-goes-through-float64:
    kind: bug
    reason: The operator passes a Python integer on as a double, so one above 2^53 is rounded.
    source: (rule) The Array API converts a Python integer to the tensor's dtype, which holds it exactly.
    ops: [add, subtract, multiply]
    dtypes: int64
    checks: forms
    symptom: value
    form: scalar
    within: {y: [9007199254740992, .inf]}

  clip-fills-in-a-finite-bound:
    kind: bug
    reason: >-
      A bound that is left out becomes a finite one. So clip(x, min=0) turns inf into the largest float, and lowers
      integers within 2^7 (int32) or 2^39 (int64) of the largest.
    source: (rule) The Array API applies no bound on the side that is None.
    ops: clip
    symptom: value
    args: {max: [null]}
    expected: inf
    got: limit
    also:
      - {symptom: value, args: {min: [null]}, expected: inf, got: limit}
      - {dtypes: int32, symptom: value, args: {max: [null]}, within: {expected: [2147483519, .inf]}, max_absolute: 128}
      - {dtypes: int64, symptom: value, args: {max: [null]}, within: {expected: [9.2233714e+18, .inf]}, max_absolute: 5.6e+11}
      - {symptom: unexpected-error, args: {max: [null]}, inputs: [inf, wide-integer], message: max should be greater}
      - {symptom: unexpected-error, args: {min: [null]}, inputs: inf, message: max should be greater}

  clip-refuses-a-nan-bound:
    kind: bug
    reason: The check that min <= max fails for NaN.
    source: (rule) The Array API gives NaN where a bound is NaN.
    ops: clip
    symptom: unexpected-error
    inputs: nan
    message: max should be greater than or equal to min

  clip-and-lerp-drop-a-gradient:
    kind: bug
    reason: No gradient reaches a tensor that is a bound of clip or the weight of lerp, and nothing says so.
    source: (rule) Their docstrings admit tensors there, and the output depends on them smoothly.
    ops: [clip, lerp]
    symptom: gradient
    message: [grad min (none was returned), grad max (none was returned), grad weight (none was returned)]
    also:
      - {modes: compiled, symptom: gradient, message: [grad min, grad max, grad weight], got: zero}
      - {checks: jvp, symptom: gradient, cases: ["*-min-alone", "*-max-alone", "*-weight-alone"], got: zero}

  hypot-squares-its-operands:
    kind: bug
    reason: It is sqrt(x ** 2 + y ** 2), which overflows and underflows, and gives NaN for an infinity.
    source: (rule) The Array API's hypot is there to avoid overflow and underflow, and gives inf where an operand is infinite.
    ops: hypot
    symptom: value
    inputs: [huge, inf]
    got: [inf, nan]
    also:
      - {symptom: value, expected: tiny}
      - {symptom: value, expected: huge, got: [inf, nan]}
      # The gradient divides by that result.
      - {symptom: gradient, inputs: huge, got: [zero, nan]}
      - {dtypes: float32, symptom: gradient, within: {x: [1.3e+19, 1.9e+19]}, got: [zero, nan]}  # only the sum overflows
      - {dtypes: float32, symptom: gradient, within: {y: [1.3e+19, 1.9e+19]}, got: [zero, nan]}
      - {dtypes: float32, symptom: gradient, within: {x: [0, 1.1e-19], y: [0, 1.1e-19]}}
      - {dtypes: float64, symptom: gradient, within: {x: [9.4e+153, 1.4e+154]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {y: [9.4e+153, 1.4e+154]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {x: [0, 1.5e-154], y: [0, 1.5e-154]}}

  logaddexp-of-equal-infinities-is-nan:
    kind: bug
    reason: The formula takes x - y, so logaddexp(-inf, -inf) is NaN.
    source: (rule) The Array API gives inf where an operand is inf; log(0 + 0) is -inf.
    ops: logaddexp
    symptom: value
    within: {x: [.inf, .inf], y: [.inf, .inf]}
    expected: inf
    got: nan

  pow-of-integers-goes-through-float64:
    kind: bug
    reason: The power is taken in doubles, so a result above 2^53 is rounded and an odd exponent above it turns even.
    source: >-
      (rule) A power of integers is an integer, and the spec asks for it exactly wherever the dtype holds it. The Array API
      sets no accuracy for pow.
    ops: pow
    dtypes: int64
    symptom: value
    within: {expected: [9007199254740992, .inf]}
    also:
      - {symptom: value, within: {x: [1, 1], y: [9007199254740992, .inf]}}

  remainder-zero-has-the-sign-of-x:
    kind: bug
    reason: A remainder of zero is left as fmod gives it, so -1.0 % 1.0 is -0.0.
    source: (rule) The Array API demands the result of Python's %, whose zero has the sign of the divisor.
    ops: remainder
    symptom: zero-sign
    inputs: [negative, negative-zero]

  integers-are-not-promoted:
    kind: convention
    reason: Integer tensors of different dtypes are refused.
    source: >-
      (documentation) https://paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html limits
      promotion between tensors to floats and complex numbers.
    ops: promotion
    dtypes: integer
    symptom: unexpected-error
    message: Type promotion only support

  rank-0-tensors-do-not-promote:
    kind: bug
    reason: Beside a tensor of higher rank, one of rank 0 is converted to the narrower dtype, as a Python number would be.
    source: >-
      (rule) The Array API promotes a tensor of rank 0 like any other, and Paddle's guide to type promotion makes no
      exception for one.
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

  number-operand-spoils-complex-infinities:
    kind: bug
    reason: With a real Python number the operator runs scale, 1 * x + s, so an infinite or NaN part makes the other NaN.
    source: (rule) The Array API adds complex numbers part by part.
    ops: promotion
    dtypes: complex
    symptom: value
    args: {y_type: [int, float]}
    inputs: [inf, nan]
    got: nan
  pow-hangs-on-a-negative-number:
    kind: bug
    reason: >-
      An integer tensor to the power of a negative Python number never returns. The largest integers hang too, as they
      turn negative on their way through a float.
    source: (rule) A call must end, with a value or an error, as it does when the exponent is a tensor.
    ops: pow
    dtypes: [int32, int64]
    symptom: timeout
    cases: ["*-as-scalar=-*", "*-as-scalar=214748364?", "*-as-scalar=922337203685477580?"]
  pow-rounds-a-number-to-float32:
    kind: bug
    reason: >-
      An exponent that is a Python number is rounded to float32. So a float64 x ** 0.1 has eight digits, and
      (-1) ** 16777217 is 1.
    source: (rule) The docstring of paddle.pow takes a float or an int for y and lists these dtypes, and a tensor y is not rounded.
    ops: pow
    dtypes: float64
    symptom: precision
    form: scalar
    max_ulp: 1.0e+10
    also:
      - {symptom: value, form: scalar, within: {y: [5.0e-324, 1.0e-45]}}
      - {dtypes: [int32, int64], symptom: value, form: scalar, within: {x: [1, 1], y: [16777217, .inf]}}
  pow-of-a-negative-number-loses-a-sign:
    kind: bug
    reason: With a negative odd Python number for y, the powers of -0 and -inf are positive.
    source: (rule) IEEE 754 and the Array API keep the sign of x for an odd exponent, as Paddle does when y is a tensor.
    ops: pow
    dtypes: floating
    symptom: value
    cases: ["*-as-scalar=-1.0", "*-as-scalar=-3.0"]
    expected: [inf, negative-zero]
  pow-refuses-a-complex-number:
    kind: convention
    reason: The exponent may not be a Python complex.
    source: (documentation) The docstring of paddle.pow takes a float, an int or a tensor for y.
    ops: pow
    dtypes: complex
    symptom: unexpected-error
    message: "but received: <class 'complex'>"
  floor-divide-by-a-number-adds-an-axis:
    kind: bug
    reason: The Python number becomes a tensor of shape (1,), so an x of rank 0 gives a result of rank 1.
    source: (rule) The Array API keeps the shape of x, as Paddle's other operators do.
    ops: floor_divide
    symptom: shape
    form: scalar
    rank: [0, 0]
  pow-overflows-a-little-early:
    kind: bug
    reason: A power within about a millionth of the largest float64 is infinite, such as 0.5000000002980033 ** -1024.
    source: (rule) C's pow, and Python's, give 1.797692037711232e308.
    ops: pow
    dtypes: float64
    symptom: value
    within: {expected: [1.79768e+308, 1.7976931348623157e+308]}
    got: inf
  divide-is-not-correctly-rounded:
    kind: bug
    reason: On an Intel processor, about one quotient in 500 is rounded to the wrong neighbour.
    source: (rule) IEEE 754 and the Array API demand the nearest value.
    ops: divide
    dtypes: float32
    devices: cpu
    symptom: precision
    max_ulp: 0.6
    also:
      - {symptom: precision, expected: subnormal, max_ulp: 0.8}  # rounded once more
      - {dtypes: float64, symptom: precision, max_ulp: 1}  # from a reference that is rounded itself
  gcd-of-the-lowest-integer-never-ends:
    kind: bug
    reason: The magnitude of the most negative integer wraps around to itself, and Euclid's loop then never reaches 0.
    source: (rule) A call must end with a result or an error, as NumPy's and torch's do.
    ops: gcd
    dtypes: signed
    symptom: timeout
    inputs: limit
  fmax-integers-through-floats:
    kind: bug
    reason: Integers are compared and returned as floats, so they lose their low bits, and the highest wraps around to the lowest.
    source: (rule) The result is one of the two operands.
    ops: [fmax, fmin]
    dtypes: [int32, int64]
    symptom: value
    expected: wide-integer
  ldexp-widens-16-bits:
    kind: convention
    reason: The result is float32 unless an operand is float64.
    source: (documentation) The docstring of paddle.ldexp says that "the data type is float32 or float64".
    ops: ldexp
    dtypes: [float16, bfloat16]
    symptom: dtype
    message: has dtype float32
  ldexp-in-place-widens-its-buffer:
    kind: bug
    reason: In place, a 16-bit x is converted to float32 where it lies, which writes past the end of a view, or raises.
    source: (rule) An op that works in place writes only the elements of its first argument.
    ops: ldexp
    dtypes: [float16, bfloat16]
    checks: memory
    symptom: [overrun, value]
    cases: "*-inplace-*"
    also:
      - {symptom: unexpected-error, message: does not match the type of data (float32)}
  ldexp-power-leaves-the-range:
    kind: bug
    reason: 2^y is worked out first, and overflows or underflows even where the product would not. So ldexp(0, 200) is NaN.
    source: (rule) C's ldexp rounds only the result.
    ops: ldexp
    dtypes: [float16, bfloat16, float32]
    symptom: [value, gradient]
    within: {y: [127, .inf]}
    got: [nan, inf, zero]
    also:
      - {dtypes: float64, symptom: [value, gradient], within: {y: [1023, .inf]}, got: [nan, inf, zero]}
