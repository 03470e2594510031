entries:
  log-misreads-subnormals:
    kind: bug
    reason: Past the last whole vector, the logarithm of any positive subnormal is -103.97, whatever its value. lgamma inherits it.
    source: (rule) log(1e-40) is -92.1, or -inf where subnormals are flushed, as in the rest of the same tensor.
    ops: [log, log2, log10, logit]
    dtypes: [bfloat16, float32]
    symptom: value
    inputs: subnormal
    got: negative
    also:
      - {ops: lgamma, dtypes: floating, symptom: value, inputs: subnormal, within: {got: [103, 746]}}
  erf-float64-is-nan-for-huge-values:
    kind: bug
    reason: In float64, erf is NaN wherever x * x overflows, and so at both infinities.
    source: (rule) C's erf gives 1 and -1 there, as TensorFlow does in float32.
    ops: erf
    dtypes: float64
    symptom: value
    inputs: [huge, inf]
    got: nan
  erfinv-float64-goes-through-the-normal-quantile:
    kind: bug
    reason: >-
      x is first rounded into (x + 1) / 2. erfinv(1e-20) is 0, results near 1 are off by up to 0.5%, and both neighbours
      of 1 give inf.
    source: (rule) The docstring of tf.math.erfinv calls it the inverse of tf.math.erf, and erf(1e-20) is 1.128e-20.
    ops: erfinv
    dtypes: float64
    symptom: value
    within: {x: [0, 0.15]}
    max_absolute: 1.5e-16
    also:
      - {symptom: value, within: {x: [0.97, 1]}, max_absolute: 0.05}
      - {symptom: value, within: {x: [0.9999999999999998, 0.9999999999999999]}, got: inf}
      - {symptom: value, within: {x: [1, 1.0000000000000002]}, expected: nan, got: inf}
      - {symptom: gradient, within: {x: [0.9999999999999998, 0.9999999999999999]}, got: inf}
      - {symptom: gradient, within: {x: [0.99999999, 1]}, max_of_terms: 0.35}  # the slope is exp of the result's square
  erfinv-float32-inexact-near-one:
    kind: bug
    reason: Within 0.002 of -1 and 1 the result is off by up to 64 ulp.
    source: (rule) The docstring of tf.math.erfinv calls it the inverse of tf.math.erf; at 0.99972093 that is 2.5696208, not 2.5696144.
    ops: erfinv
    dtypes: float32
    symptom: precision
    within: {x: [0.995, 1]}
    max_ulp: 100
    also:
      - {symptom: gradient, within: {x: [0.995, 1]}, max_ulp: 2000}  # the slope is exp of the result's square
  angle-of-real-nan-is-zero:
    kind: bug
    reason: A real NaN gives 0.
    source: >-
      (rule) The docstring of tf.math.angle defines it as atan2(b, a), which is NaN there, though it also says that a real
      input gives zeros.
    ops: angle
    dtypes: floating
    symptom: value
    inputs: nan
    got: zero
  digamma-ignores-the-sign-of-zero:
    kind: bug
    reason: -0 and the negative subnormals give -inf, although digamma tends to +inf on that side.
    source: (rule) The docstring defines it as the derivative of lgamma, which at -1e-38 is 1e38; SciPy gives +inf at -0.
    ops: digamma
    symptom: value
    inputs: [negative-zero, subnormal]
    got: inf
  digamma-gradient-inexact-for-negative-x:
    kind: bug
    reason: In float32 polygamma, and so the gradient, is wrong for x well below zero. At -7.25 it is 19.5504.
    source: (rule) By the reflection formula the derivative there is 2 pi^2 - trigamma(8.25), which is 19.6104.
    ops: digamma
    dtypes: float32
    symptom: gradient
    inputs: negative
    within: {x: [4, .inf]}
    also:
      - {ops: lgamma, checks: hessian, symptom: gradient, message: second, inputs: negative, within: {x: [4, .inf]}}
  numpy-functions-widen-bfloat16:
    kind: bug
    reason: tf.experimental.numpy takes bfloat16 for an integer type, and so computes and returns float64.
    source: (rule) The Array API's log2 and log10 return the dtype of a floating x, as these functions do for float16.
    ops: [exp2, log2, log10, sinc, heaviside]
    dtypes: bfloat16
    symptom: dtype
    message: has dtype float64
    also:
      - {checks: [gradients, jvp], symptom: unexpected-error, message: was expected to be a bfloat16 tensor but is a double tensor}
      - {checks: gradients, modes: [graph, compiled], symptom: unexpected-error, message: to be a double tensor but is a bfloat16 tensor}
      - {ops: heaviside, checks: forms, symptom: value, form: scalar, inputs: subnormal, within: {got: [0, 1.2e-38]}}  # only x is flushed as it widens
      - {ops: sinc, symptom: value, max_absolute: 3.0e-16}
  expm1-complex-overflows-early:
    kind: bug
    reason: An intermediate product overflows, so a real part near the dtype's limit becomes infinite.
    source: (rule) The real part of expm1(88.4597 - 60.505672j) is -1.79e38, which complex64 holds.
    ops: expm1
    dtypes: complex
    symptom: value
    expected: huge
    within: {expected: [1.6e+38, .inf]}
    got: [inf, nan]
  log1p-complex-inexact-near-zero:
    kind: bug
    reason: The real part has an absolute error of one rounding of 1, so a small complex input loses its digits.
    source: (rule) The Array API has log1p so that it is more accurate than log(1 + x) near 0.
    ops: log1p
    dtypes: complex64
    symptom: value
    within: {expected: [0, 0.5]}
    max_absolute: 3.0e-7
    also:
      - {dtypes: complex128, symptom: value, within: {expected: [0, 0.5]}, max_absolute: 6.0e-16}
  sinc-angle-overflows:
    kind: bug
    reason: The product pi x overflows for the largest numbers, and its sine is then NaN where the result is 0.
    source: (rule) No step may leave the dtype's range where the result does not.
    ops: sinc
    symptom: value
    inputs: huge
    expected: zero
    got: nan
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
  sinc-gradient-at-zero:
    kind: bug
    reason: The value at 0 is chosen by a mask, and the branch that is not chosen divides by 0.
    source: (rule) The function is smooth and even, so its slope at 0 is 0.
    ops: sinc
    symptom: gradient
    inputs: zero
    got: nan
