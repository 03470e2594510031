entries:
  exp-complex128-in-float32:
    kind: bug
    reason: complex128 is computed in float32, and keeps only its precision and range.
    source: (rule) The Array API's exp returns the dtype of x; paddle.exp(1+0j) differs from e in the eighth digit.
    ops: exp
    dtypes: complex128
    symptom: precision
    max_ulp: 2.0e+11
    also:
      - {symptom: value, within: {x: [87, .inf]}}
      - {symptom: gradient, max_of_terms: 6.0e-7}  # which reads the result
  sqrt-vector-path-ignores-special-values:
    kind: bug
    reason: In whole vectors of float32, sqrt(inf) is NaN, sqrt(-0) is +0, and a negative subnormal gives inf.
    source: (rule) IEEE 754 and the Array API give inf for inf, -0 for -0, and NaN for a negative number.
    ops: sqrt
    dtypes: float32
    symptom: value
    inputs: inf
    got: nan
    also:
      - {symptom: zero-sign, inputs: negative-zero}
      - {symptom: value, inputs: subnormal, expected: nan, got: inf}
  erfinv-goes-through-the-normal-quantile:
    kind: bug
    reason: >-
      x is first rounded into (x + 1) / 2. In float32 erfinv(1e-10) is 0, results near 1 are off by up to 1%, and the
      last number below 1 gives inf.
    source: (rule) The docstring of paddle.erfinv defines it by erfinv(erf(x)) = x.
    ops: erfinv
    dtypes: float32
    symptom: value
    within: {x: [0, 0.15]}
    max_absolute: 7.0e-8
    also:
      - {dtypes: float64, symptom: value, within: {x: [0, 0.15]}, max_absolute: 1.5e-16}
      - {dtypes: [float32, float64], symptom: precision, within: {x: [0.15, 0.97]}, max_ulp: 16}
      - {dtypes: [float32, float64], symptom: value, within: {x: [0.97, 1]}, max_absolute: 0.05}
      - {dtypes: [float32, float64], symptom: value, within: {x: [0.9999999, 1], expected: [3.8, 6]}, got: inf}
      # The slope is exp(result^2), which magnifies the result's error.
      - {symptom: gradient, within: {x: [0.99, 1]}, max_of_terms: 0.4}
      - {dtypes: float64, symptom: gradient, within: {x: [0.99999999, 1]}, max_of_terms: 0.4}
      - {symptom: gradient, within: {x: [0.9999999, 1]}, got: inf}
      - {dtypes: float64, symptom: gradient, within: {x: [0.9999999999999998, 1]}, got: inf}
  erfinv-is-infinite-outside-its-domain:
    kind: bug
    reason: Beyond -1 and 1 the result is an infinity, not NaN.
    source: (rule) The docstring of paddle.erfinv defines it by erfinv(erf(x)) = x, and no erf(x) lies there.
    ops: erfinv
    symptom: value
    within: {x: [1, .inf]}
    expected: nan
    got: inf
  digamma-gradient-inexact-for-negative-x:
    kind: bug
    reason: In float32 the gradient is wrong for x well below zero. At -7.25 it is 19.5504, not 19.6104.
    source: (rule) paddle.polygamma(x, 1), which is that derivative, gives 19.6104.
    ops: digamma
    dtypes: float32
    symptom: gradient
    inputs: negative
    within: {x: [4, .inf]}
  exp2-overflows-early:
    kind: bug
    reason: paddle.pow gives inf for a float64 result within 2e-6 of the dtype's limit.
    source: (rule) 2 ** 1023.9999999 is 1.79769301e308, which float64 holds.
    ops: exp2
    dtypes: float64
    symptom: value
    within: {x: [1023.9999, 1024]}
    got: inf
  complex-expm1-and-log1p-add-one:
    kind: bug
    reason: Complex inputs are computed as exp(x) - 1 and log(1 + x), so 1e-20 gives 0, and log1p loses a negative zero.
    source: >-
      (rule) The Array API has both so that they are more accurate than those formulas near 0, and wants log1p(conj(x)) =
      conj(log1p(x)).
    ops: [expm1, log1p]
    dtypes: complex64
    symptom: value
    within: {expected: [0, 0.5]}
    max_absolute: 3.0e-7
    also:
      - {dtypes: complex128, symptom: value, within: {expected: [0, 0.5]}, max_absolute: 6.0e-16}
      - {ops: log1p, dtypes: complex, symptom: value, inputs: negative-zero, within: {expected: [3.14, .inf]}}
  negative-scales-by-minus-one:
    kind: bug
    reason: It is computed as x * -1 + 0, so the opposite of 0 is +0, and an infinite or NaN part spoils the other part.
    source: (rule) IEEE 754's negate changes the sign alone, and the Array API negates each part of a complex number.
    ops: negative
    symptom: zero-sign
    inputs: zero
    also:
      - {dtypes: complex, symptom: value, inputs: [inf, nan], got: nan}
  trunc-int64-through-float64:
    kind: bug
    reason: int64 passes through a double, so trunc(2^53 + 1) is 2^53, and the largest int64 becomes the smallest.
    source: (rule) The Array API's trunc returns an integer input as it is.
    ops: trunc
    dtypes: int64
    symptom: value
    within: {x: [9007199254740992, .inf]}
  nan-to-num-takes-two-dtypes:
    kind: convention
    reason: Any dtype but float32 and float64 fails a bare assertion.
    source: (documentation) The docstring of paddle.nan_to_num lists those two.
    ops: nan_to_num
    dtypes: [float16, bfloat16, complex]
    symptom: unexpected-error
    message: AssertionError
  nan-to-num-replaces-twice:
    kind: bug
    reason: With nan=-inf, the -inf that replaced a NaN is then replaced in turn.
    source: (rule) The docstring of paddle.nan_to_num calls nan the value to replace NaNs with; NumPy and torch replace once.
    ops: nan_to_num
    args: {nan: -.inf}
    symptom: value
    inputs: nan
    got: negative
  i0-exponential-overflows-first:
    kind: bug
    reason: >-
      It is exp(|x|) times a factor that falls towards 0. The exponential overflows a little before the product does,
      and at an infinity the product is NaN.
    source: (rule) No step may leave the dtype's range where the result does not, and the function rises without limit.
    ops: i0
    symptom: value
    inputs: inf
    got: nan
    also:
      - {dtypes: [bfloat16, float32], symptom: [value, gradient], within: {x: [88.5, 92]}, got: inf}
      - {dtypes: float64, symptom: [value, gradient], within: {x: [709.7, 714]}, got: inf}
  sinc-turns-nan-into-one:
    kind: bug
    reason: Every NaN of the quotient is replaced with 1, so that is the result for a NaN, an infinity, and wherever pi x overflows.
    source: (report) https://github.com/PaddlePaddle/Paddle/issues/79348 shows 1 for a NaN and for both infinities.
    ops: sinc
    symptom: value
    inputs: [nan, inf, huge]
    within: {got: [1, 1]}
  frexp-exponent-is-a-float:
    kind: convention
    reason: The exponent has the dtype of x.
    source: (documentation) The docstring of paddle.frexp gives both outputs the data type of the input.
    ops: frexp
    symptom: dtype
    message: out1
  frexp-trusts-a-rounded-logarithm:
    kind: bug
    reason: >-
      Just below a power of two, log2 rounds up. The exponent is then one too large and the mantissa under a half, or 0
      where that power overflows.
    source: (rule) C's frexp is exact, with a mantissa in [0.5, 1).
    ops: frexp
    symptom: value
    message: out0
    within: {got: [0.4999, 0.49999999999999995]}
    also:
      - {symptom: value, message: out1, max_absolute: 1}
      - {symptom: value, message: out0, inputs: huge, got: zero}
  frexp-drops-the-sign-of-zero:
    kind: bug
    reason: The sign is put back only where x < 0, so -0 has the mantissa 0.
    source: (rule) C's frexp returns a zero as it is.
    ops: frexp
    symptom: value
    inputs: negative-zero
    got: zero
  logit-of-a-subnormal:
    kind: bug
    reason: A subnormal x is taken as the smallest normal number, and not as itself or as 0.
    source: (rule) The result is log(x), or -inf on a device that flushes subnormals.
    ops: logit
    symptom: value
    inputs: subnormal
    within: {got: [87.3, 708.4]}
  sinc-in-place-angle-overflows:
    kind: bug
    reason: In place, the NaN of a product pi x that overflows is kept, where the result is 0.
    source: (rule) No step may leave the dtype's range where the result does not.
    ops: sinc
    symptom: value
    form: inplace
    inputs: huge
    expected: zero
    got: nan
