entries:
  sign-of-nan-is-zero:
    kind: bug
    reason: sign(NaN) is 0, where the Array API gives NaN.
    source: (report) https://github.com/pytorch/pytorch/issues/41245 shows that torch.sign gives 0 where NumPy gives NaN.
    ops: sign
    dtypes: floating
    symptom: value
    inputs: nan
    got: zero
  sinh-and-cosh-overflow-early:
    kind: bug
    reason: In whole vectors the result is infinite as soon as exp(|x|) is, although half of that is still finite.
    source: (rule) cosh(89) is 2.2e38, which float32 holds.
    ops: [sinh, cosh]
    dtypes: [bfloat16, float32]
    symptom: value
    within: {x: [88, 89.5]}
    got: inf
    also:
      - {dtypes: float64, symptom: value, within: {x: [709, 710.5]}, got: inf}
  lgamma-overflows-early:
    kind: bug
    reason: A result within about 1% of the dtype's limit becomes inf.
    source: (rule) lgamma(4.05e36) is 3.373e38, which float32 holds.
    ops: lgamma
    dtypes: [bfloat16, float32]
    symptom: value
    within: {x: [4.0e+36, 4.1e+36]}
    got: inf
    also:
      - {dtypes: float64, symptom: value, within: {x: [2.55e+305, 2.56e+305]}, got: inf}
  erf-bfloat16-loses-small-values:
    kind: bug
    reason: In bfloat16 erf has an absolute error of 3e-7, so erf(1e-9) is 0.
    source: (rule) By the docstring's integral erf(x) is 1.128 x for small x, as torch gives in float32.
    ops: erf
    dtypes: bfloat16
    symptom: value
    within: {x: [0, 1.0e-5]}
    max_absolute: 5.0e-7
  digamma-float64-inexact-beside-poles:
    kind: bug
    reason: >-
      The reflection multiplies a fraction close to -1 by pi, so just above a negative integer the result loses digits.
      digamma(-1.9999999999999998) is off by 31%.
    source: (rule) The docstring of torch.special.digamma defines it as the derivative of lgamma, which there is -4.5036e15.
    ops: digamma
    dtypes: float64
    symptom: value
    inputs: negative
    expected: negative
    got: negative
    within: {x: [0.5, .inf], expected: [2, 1.0e+16], got: [2, 1.0e+16]}
  digamma-gradient-inexact-for-negative-x:
    kind: bug
    reason: >-
      The reflection takes the sine of a rounded pi * x, so the error grows with -x, and most beside the poles. In float32
      no digit is left at -4183671.75. The second derivative of lgamma is the same function.
    source: (rule) At -50.323147 torch.polygamma(1, x) in float64 differs from the float32 gradient in the sixth digit.
    ops: digamma
    dtypes: [float32, float64]
    checks: [gradients, jvp]
    symptom: gradient
    inputs: negative
    computes: opconform.reference.departures.elements.digamma_with_a_rounded_angle
    also:
      - {dtypes: float32, checks: hessian, symptom: gradient, inputs: negative, within: {x: [0.9, .inf]}, max_of_terms: 0.1}
      - {ops: lgamma, dtypes: float32, checks: hessian, symptom: gradient, inputs: negative, within: {x: [1, .inf]}, max_of_terms: 0.01}
  sinc-angle-overflows:
    kind: bug
    reason: The product pi x overflows for the largest numbers, and its sine is then NaN where the result is 0.
    source: (rule) No step may leave the dtype's range where the result does not.
    ops: sinc
    symptom: value
    inputs: huge
    expected: zero
    got: nan
  sinc-slope-squares-x:
    kind: bug
    reason: The slope is divided by pi x^2, which leaves float16's range from 145 up, so it is 0 there.
    source: (rule) No step may leave the dtype's range where the derivative does not.
    ops: sinc
    dtypes: float16
    symptom: gradient
    within: {x: [144, .inf]}
    got: zero
  masked-slopes-have-nan-derivatives:
    kind: bug
    reason: At 0 the slope of sinc, and of a clipped logit, is chosen by a mask, and the branch that is not chosen divides by 0.
    source: (rule) Both functions are smooth at 0. The second derivative of sinc there is -pi^2 / 3.
    ops: [sinc, logit]
    checks: hessian
    symptom: gradient
    form: reverse-over-reverse
    inputs: zero
    got: nan
  frexp-slope-is-float32:
    kind: bug
    reason: The slope 2^-exponent is worked out in float32, whose range a float64 leaves, and whose dtype a 16-bit tangent takes.
    source: (rule) A derivative has the range and the dtype of its tensor.
    ops: frexp
    checks: [gradients, jvp]
    dtypes: float64
    symptom: gradient
    within: {x: [1.0e+38, .inf]}
    got: zero
    also:
      - {symptom: gradient, within: {x: [0, 1.0e-38]}, got: inf}
      - {dtypes: [float16, bfloat16], checks: jvp, symptom: dtype, message: has dtype float32}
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

  logit-rounds-its-upper-limit-to-one:
    kind: bug
    reason: The limit 1 - eps is worked out in the 16-bit type, where for an eps of 1e-6 it is 1. So the logit of 1 is infinite.
    source: (rule) The docstring of torch.special.logit clamps x to [eps, 1 - eps]. In float32 the same call gives 13.8.
    ops: logit
    dtypes: [float16, bfloat16]
    symptom: value
    within: {x: [1, .inf], eps: [1.0e-300, 0.002]}
    got: inf
