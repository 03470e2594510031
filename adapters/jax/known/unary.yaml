entries:
  abs-complex-infinity-beside-nan:
    kind: bug
    reason: The modulus of inf + NaN j is NaN.
    source: (rule) The Array API's abs, like C's hypot, gives +inf if either part is infinite, even where the other is NaN.
    ops: abs
    dtypes: complex
    symptom: value
    expected: inf
    got: nan
  branch-cuts-ignore-negative-zero:
    kind: bug
    reason: On a branch cut the sign of a zero part is ignored, so sqrt(-4 - 0j) is 2j, not -2j.
    source: (rule) The Array API requires f(conj(x)) = conj(f(x)) of these functions.
    ops: [sqrt, asin, acos, asinh, acosh]
    dtypes: complex
    symptom: value
    inputs: negative-zero
    within: {expected: [1, .inf], got: [1, .inf]}
  log1p-float64-inexact-below-zero:
    kind: bug
    reason: >-
      From -0.35 to -0.415 float64 log1p is off by up to 128 ulp. atanh and the complex logarithms, which call it,
      inherit the error.
    source: (rule) log1p(-0.4111772824949886) is -0.5296301295926554, not -0.5296301295926438.
    ops: [log1p, atanh]
    dtypes: float64
    symptom: precision
    within: {x: [0.34, 0.415]}
    max_ulp: 160
    also:
      - {ops: binary_cross_entropy, symptom: precision, within: {x: [0.34, 0.415]}, max_of_terms: 3.6e-14}
      - {ops: [log, log2, log10], dtypes: complex128, symptom: precision, within: {x: [0.75, 0.82]}, max_absolute: 1.3e-14}
      - {ops: log1p, dtypes: complex128, symptom: precision, within: {x: [0.18, 1.82]}, max_absolute: 1.0e-14}
  tan-and-tanh-complex-cancel-near-poles:
    kind: bug
    reason: The denominator cancels near the poles, so the error in ulps grows with the result. It is 3% at 1e-6 from a pole.
    source: (rule) In complex64, tanh(1e-6 + 1.5707964j) is 998093 - 43628j, not 1032792 - 45145j.
    ops: [tan, tanh]
    dtypes: complex
    symptom: value
    within: {expected: [4, .inf]}
    max_ulp: 4000
  expm1-complex-cancels-away-from-zero:
    kind: bug
    reason: Near its zeros at multiples of 2 pi j, other than 0, the real part has an absolute error of one rounding of 1.
    source: (rule) In complex64 the real part of expm1(-0.004417659 + 75.39278j) is -0.0044226856, not -0.0044226917.
    ops: expm1
    dtypes: complex64
    symptom: value
    within: {x: [6, .inf], expected: [0, 0.2]}
    max_absolute: 1.2e-7
    also:
      - {dtypes: complex128, symptom: value, within: {x: [6, .inf], expected: [0, 0.2]}, max_absolute: 2.3e-16}
  sin-and-cos-complex-overflow-early:
    kind: bug
    reason: The result is infinite as soon as the exponential of the imaginary part is, although half of that is finite.
    source: (rule) sin(0.16233476 + 88.72637j) is 2.76e37 + 1.68e38j, which complex64 holds.
    ops: [sin, cos]
    dtypes: complex64
    symptom: value
    within: {expected: [1.7e+38, .inf]}
    got: inf
    also:
      - {dtypes: complex128, symptom: value, within: {expected: [8.9e+307, .inf]}, got: inf}
  sinh-and-cosh-round-their-exponent:
    kind: bug
    reason: They are computed from exp(x - log(2)), whose argument is rounded, so the error grows with x.
    source: (rule) In float32 cosh(-42.702446) is 1.7555236e18, not 1.755526e18, which is 18 ulp away.
    ops: [sinh, cosh]
    dtypes: [float32, complex64]
    symptom: precision
    within: {x: [8, .inf]}
    max_ulp: 80
    also:
      - {dtypes: [float64, complex128], symptom: precision, within: {x: [8, .inf]}, max_ulp: 600}
  exp2-rounds-its-exponent:
    kind: bug
    reason: >-
      It is computed as exp(x * log(2)) in the input's dtype, so even whole powers are inexact. In bfloat16 exp2(90) is
      12% too small.
    source: (rule) The docstring of jax.numpy.exp2 defines it as 2 to the power of x, and every dtype but float16 holds 2^90 exactly.
    ops: exp2
    dtypes: [float16, bfloat16, float32]
    symptom: value
    within: {x: [4, 150]}
    max_ulp: 128
    also:
      - {dtypes: float64, symptom: precision, within: {x: [8, 1075]}, max_ulp: 900}
      - {dtypes: float32, symptom: gradient, within: {x: [32, 128]}, max_ulp: 160}
      - {dtypes: bfloat16, symptom: gradient, within: {x: [8, 128]}, max_of_terms: 0.6, computes: &through-exp opconform.reference.departures.jax.exp2_through_exp}
      - {dtypes: float16, symptom: gradient, within: {x: [4, 16]}, computes: *through-exp}
      - {dtypes: float64, symptom: value, within: {x: [1024, 1024.000001]}, expected: inf, got: huge}
  sinh-and-cosh-complex-cancel-near-zeros:
    kind: bug
    reason: Complex inputs are computed from exp(x) and exp(-x), which cancel where the result is small.
    source: (rule) In complex64 the real part of sinh(0.008003911 - 0.026984397j) is 0.008001083, not 0.0080010295.
    ops: [sinh, cosh]
    dtypes: complex64
    symptom: value
    within: {expected: [0, 0.3]}
    max_absolute: 2.5e-7
    also:
      - {dtypes: complex128, symptom: value, within: {expected: [0, 0.3]}, max_absolute: 5.0e-16}
  asin-flushes-the-smallest-normals:
    kind: bug
    reason: It halves x on the way, so a normal number below twice the smallest is flushed to 0.
    source: (rule) asin(2e-38) is 2e-38, a normal float32.
    ops: asin
    dtypes: [bfloat16, float32]
    symptom: value
    within: {x: [1.17e-38, 2.36e-38]}
    got: zero
    also:
      - {dtypes: float64, symptom: value, within: {x: [2.2e-308, 4.46e-308]}, got: zero}
  erfinv-inexact-near-one:
    kind: bug
    reason: Towards -1 and 1 the result is off by up to 64 ulp in float32, and by up to 4e-10 in float64.
    source: (rule) The docstring of jax.scipy.special.erfinv calls it the inverse of erf; at 0.99972093 that is 2.5696208, not 2.5696144.
    ops: erfinv
    dtypes: float32
    symptom: precision
    within: {x: [0.995, 1]}
    max_ulp: 100
    also:
      - {dtypes: float64, symptom: precision, within: {x: [0.6, 1]}, max_absolute: 1.0e-9}
      - {symptom: gradient, within: {x: [0.995, 1]}, max_ulp: 2000}  # the slope is exp of the result's square
  lgamma-and-digamma-series-cancels:
    kind: bug
    reason: The terms of the Lanczos series cancel for small x. In float32 lgamma(2.0006897) is off by 0.3%.
    source: (rule) It is a version of scipy.special.gammaln, which gives 2.917667e-4 there, not 2.92778e-4.
    ops: [lgamma, digamma]
    dtypes: float32
    symptom: value
    within: {x: [0.3, 8]}
    max_absolute: 6.0e-6
    also:
      - {dtypes: float64, symptom: value, within: {x: [0.3, 8]}, max_absolute: 1.2e-14}
  digamma-of-zero-is-nan:
    kind: bug
    reason: Both zeros, and the subnormals, give NaN.
    source: (rule) It is a version of scipy.special.digamma, which gives -inf at 0 and +inf at -0.
    ops: digamma
    symptom: value
    inputs: [zero, subnormal]
    got: nan
  angle-widens-a-real-scalar:
    kind: bug
    reason: A real input of rank 0 gives the default float dtype, and any other rank its own.
    source: (rule) It is a version of numpy.angle, which gives float32 for a float32 of any rank.
    ops: angle
    dtypes: [float16, bfloat16, float32]
    shape: rank-0
    symptom: dtype
    message: has dtype float64
    also:
      - {checks: gradients, shape: rank-0, symptom: unexpected-error, message: "but expected float64[]"}  # as its cotangent
  nan-to-num-replaces-twice:
    kind: bug
    reason: With nan=-inf, the -inf that replaced a NaN is then replaced in turn.
    source: (rule) It is a version of numpy.nan_to_num, which replaces each element once.
    ops: nan_to_num
    args: {nan: -.inf}
    symptom: value
    inputs: nan
    got: negative
  digamma-gradient-wrong-for-negative-x:
    kind: bug
    reason: The derivative sums a fixed number of terms, with no reflection, so well below zero it misses the poles altogether.
    source: (rule) At -72.089874 the derivative is about 127, as scipy.special.polygamma gives, and the gradient is near 0.
    ops: digamma
    symptom: gradient
    inputs: negative
    within: {x: [4, .inf]}
    also:
      - {ops: lgamma, checks: hessian, symptom: gradient, message: second, inputs: negative, within: {x: [4, .inf]}}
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
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {x: [88.5, 92]}, got: nan}
      - {dtypes: float16, symptom: value, within: {x: [11.08, 13.4]}, got: inf}
      # A seed of up to 2 multiplies that exponential.
      - {dtypes: float16, symptom: gradient, within: {x: [10.3, 13.4]}, got: [inf, nan]}
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {x: [88, 88.5]}, got: [inf, nan]}
      - {dtypes: float64, symptom: gradient, within: {x: [709, 714]}, got: [inf, nan]}
  i0-slope-cancels-near-zero:
    kind: bug
    reason: The slope is that of exp(|x|) * i0e(x), whose two terms are near 1 and cancel, so a small x loses its digits.
    source: (rule) The derivative is the Bessel function i1, which jax.scipy.special has to a few ulp.
    ops: i0
    symptom: gradient
    within: {x: [0, 0.5]}
    dtypes: float32
    max_absolute: 1.0e-6
    also:
      - {dtypes: [float16, bfloat16], symptom: gradient, within: {x: [0, 0.5]}, max_absolute: 0.04}
      # Up to here the terms are still three times the slope.
      - {dtypes: [float16, bfloat16], symptom: gradient, within: {x: [0.5, 0.7]}, max_ulp: 12}
      - {dtypes: float64, symptom: gradient, within: {x: [0, 0.5]}, max_absolute: 2.0e-15}
  frexp-misreads-subnormals:
    kind: bug
    reason: A subnormal gets the exponent -149 in float32, which is neither its own nor that of 0.
    source: (rule) C's frexp gives 2^-149 the exponent -148, and a device that flushes it gives 0.
    ops: frexp
    symptom: value
    inputs: subnormal

  frexp-slope-is-an-inexact-power:
    kind: bug
    reason: The slope of the mantissa is exp2(-e) in the dtype, which is no power of two. In bfloat16 it is 43% too large at 2.6e32.
    source: (rule) The mantissa is x times a power of two, so its slope is exact.
    ops: frexp
    dtypes: [float16, bfloat16]
    symptom: gradient
    computes: opconform.reference.departures.elements.frexp_through_exp2

  i0-has-no-curvature-at-zero:
    kind: bug
    reason: The rule sets the slope at 0 to a constant, so the second derivative there is 0.
    source: (rule) i0(x) is 1 + x^2 / 4 + ..., whose second derivative at 0 is a half.
    ops: i0
    checks: hessian
    symptom: gradient
    inputs: zero
    got: zero
