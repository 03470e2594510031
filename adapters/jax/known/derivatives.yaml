# First derivatives, in reverse and in forward mode.
entries:
  derivative-of-a-quotient-squares-the-divisor:
    kind: bug
    reason: >-
      The derivative of x / y in y is -x * y ** -2, and the power overflows or underflows long before the result does. In
      float16 the term is lost for every divisor from 256 on. hypot divides by its larger argument and softmax by its sum, so
      their gradients are then finite and wrong.
    source: (rule) The derivative of x / y in y at (155, 984) is -1.6e-4, a normal float16, and that of hypot at (256, 255) is 0.71, not 1.41.
    ops: divide
    checks: [gradients, jvp]
    dtypes: [float16, bfloat16, float32, float64]
    symptom: gradient
    message: [grad y, tangent of out]
    computes: opconform.reference.departures.ranges.divide_by_an_inverse_square
    also:
      - {ops: addcdiv, symptom: gradient, message: [grad tensor2, tangent of out], computes: opconform.reference.departures.ranges.addcdiv_by_an_inverse_square}
      # A long sum of cotangents meets the power before it meets the numerator.
      - {ops: addcdiv, dtypes: float16, symptom: gradient, message: grad tensor2, shape_class: long-backward-sum, within: {tensor2: [0, 0.35]}, got: inf}
      - {ops: [normalize, cosine_similarity], dtypes: float16, symptom: gradient, data_class: tiny, got: [inf, nan]}
      - {ops: normalize, dtypes: float16, symptom: gradient, computes: opconform.reference.departures.ranges.normalize_by_an_inverse_square}
      - {ops: sinc, dtypes: float16, symptom: gradient, within: {x: [0, 0.0018]}, got: [inf, nan]}
      - {ops: sinc, dtypes: [bfloat16, float32], symptom: gradient, within: {x: [0, 3.5e-20]}, got: [inf, nan]}
      - {ops: sinc, dtypes: float64, symptom: gradient, within: {x: [0, 4.8e-155]}, got: [inf, nan]}
      - {ops: reciprocal, dtypes: [bfloat16, float32], symptom: gradient, within: {x: [0, 1.1e-19]}, got: inf}
      - {ops: reciprocal, dtypes: float64, symptom: gradient, within: {x: [0, 1.5e-154]}, got: inf}
      - {ops: hypot, symptom: gradient, computes: opconform.reference.departures.ranges.hypot_by_an_inverse_square}
      - {ops: hypot, checks: jvp, symptom: gradient, computes: opconform.reference.departures.ranges.hypot_flushing_a_tangent_and_an_inverse_square}
      - {ops: softmax, dtypes: float16, checks: gradients, symptom: gradient, computes: opconform.reference.departures.jax.softmax_squaring_its_sum}
  atan2-derivative-squares-its-inputs:
    kind: bug
    reason: >-
      The derivatives divide by x * x + y * y, which overflows or underflows long before they do, so they are 0, infinite or
      NaN. In float16 they are 0 as soon as the point is 256 from the origin.
    source: (rule) The derivative of atan2(x, y) in y at (-1460, 0.4) is 6.8e-4, a normal float16.
    ops: atan2
    checks: [gradients, jvp]
    dtypes: float16
    symptom: gradient
    within: {x: [180, .inf]}
    got: zero
    also:
      - {symptom: gradient, within: {y: [180, .inf]}, got: zero}
      - {symptom: gradient, within: {x: [0, 0.002], y: [0, 0.002]}}  # the squares are subnormal, and keep few digits
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {x: [1.3e+19, .inf]}, got: zero}
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {y: [1.3e+19, .inf]}, got: zero}
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {x: [0, 1.1e-19], y: [0, 1.1e-19]}, got: [inf, nan]}
      - {dtypes: float64, symptom: gradient, within: {x: [9.4e+153, .inf]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {y: [9.4e+153, .inf]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {x: [0, 1.5e-154], y: [0, 1.5e-154]}, got: [inf, nan]}
      - {dtypes: [bfloat16, float32, float64], symptom: gradient, computes: opconform.reference.departures.elements.atan2_flushing_a_square}
      # The angle of a real number is atan2(0, x), and its derivative then 0 / 0.
      - {ops: angle, symptom: gradient, within: {x: [0, 1.8e-4]}, got: nan}
      - {ops: angle, dtypes: [bfloat16, float32], symptom: gradient, within: {x: [0, 1.1e-19]}, got: nan}
      - {ops: angle, dtypes: float64, symptom: gradient, within: {x: [0, 1.5e-154]}, got: nan}
  acosh-complex-derivative-takes-the-other-root:
    kind: bug
    reason: The derivative is rsqrt(x * x - 1), as for real numbers. Where the real part is negative, that has the wrong sign.
    source: (rule) acosh is log(x + sqrt(x - 1) * sqrt(x + 1)), so its derivative is 1 over the product of those two roots.
    ops: acosh
    checks: [gradients, jvp, hessian]
    dtypes: complex
    symptom: gradient
    computes: opconform.reference.departures.jax.acosh_with_one_root
  asinh-and-acosh-derivatives-square-their-input:
    kind: bug
    reason: The derivatives are rsqrt(x * x + 1) and rsqrt(x * x - 1), so they are 0 once the square overflows. In float16 that is from 256 on.
    source: (rule) Both derivatives are 0.001 at 1000, a normal float16.
    ops: [asinh, acosh]
    checks: [gradients, jvp]
    dtypes: float16
    symptom: gradient
    within: {x: [255.9, .inf]}
    got: zero
    also:
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {x: [1.8e+19, .inf]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {x: [1.3e+154, .inf]}, got: zero}
  complex-sign-has-a-zero-derivative:
    kind: bug
    reason: The derivative is zero, as for a real x, though the result is x / |x|, which turns with x.
    source: (rule) At 3 + 4i, the tangent of x / |x| along i is -0.096 + 0.072i.
    ops: sign
    checks: [gradients, jvp]
    dtypes: complex
    symptom: gradient
    got: zero
  digamma-derivative-underflows-in-the-square:
    kind: bug
    reason: The derivative is a zeta function, whose leading term 1 / x is taken as x * x ** -2. It is 0 once that power underflows.
    source: (rule) At 1e30 the derivative is 1e-30, as scipy.special.polygamma gives, and that is a normal float32.
    ops: digamma
    checks: [gradients, jvp]
    dtypes: [bfloat16, float32]
    symptom: gradient
    within: {x: [9.2e+18, .inf]}
    got: zero
    also:
      - {dtypes: float64, symptom: gradient, within: {x: [6.7e+153, .inf]}, got: zero}
  gelu-derivative-overflows-in-the-cube:
    kind: bug
    reason: >-
      In the tanh form, which is JAX's default, 3 * x * x overflows and is multiplied by the zero slope of tanh. In float16 the
      gradient is NaN from 148 on.
    source: (rule) The slope of gelu is 1 for large x and 0 for very negative x, and the forward pass is finite there.
    ops: gelu
    checks: [gradients, jvp]
    dtypes: float16
    symptom: gradient
    args: {approximate: true}
    within: {x: [147, .inf]}
    got: nan
    also:
      - {dtypes: [bfloat16, float32], symptom: gradient, args: {approximate: true}, within: {x: [7.5e+18, .inf]}, got: nan}
      - {dtypes: float64, symptom: gradient, args: {approximate: true}, within: {x: [5.4e+153, .inf]}, got: nan}
      - {ops: geglu, symptom: gradient, args: {approximate: true}, within: {gate: [147, .inf]}, got: nan}
      - {ops: geglu, dtypes: [bfloat16, float32, float64], symptom: gradient, args: {approximate: true}, within: {gate: [7.5e+18, .inf]}, got: nan}
  gradient-of-a-broadcast-sums-in-16-bits:
    kind: bug
    reason: >-
      A broadcast is transposed to lax.reduce_sum, which adds up in the 16-bit type itself, in windows of 32 along each axis.
      A sum whose terms cancel may keep no digit. Over several axes a window has a thousand terms or more, so in bfloat16 the
      gradient of a convolution's bias stalls at 512 where it should be 956.
    source: (rule) The spec's bound assumes float32 intermediates. jnp.sum accumulates the same terms in float32.
    ops: [add, subtract, multiply, divide, remainder, fmod, pow, xlogy, hypot, addcdiv, prelu, log_softmax, linear, addmm,
          outer, kron, vecdot, embedding_bag, conv*d, layer_norm, batch_norm, group_norm, instance_norm]
    checks: gradients
    dtypes: [float16, bfloat16]
    symptom: gradient
    sums: opconform.reference.summations.in_windows
    also:
      # These add up other terms than the spec's formula does, or have none.
      - {ops: &others [copysign, lerp, addcmul, addcdiv, cross, where, copy, broadcast_to, broadcast_arrays, meshgrid],
         dtypes: bfloat16, symptom: gradient, shape_class: long-backward-sum, max_of_terms: 0.008}
      - {ops: *others, dtypes: float16, symptom: gradient, shape_class: long-backward-sum, max_of_terms: 0.001}
      # The mean and the variance are broadcast too.
      - {ops: [batch_norm, group_norm, instance_norm], dtypes: bfloat16, symptom: gradient, message: grad x, shape_class: network,
         cases: "*-cotangent-*", max_of_terms: 1}
      - {ops: batch_norm, dtypes: float16, symptom: gradient, message: grad x, shape_class: network, cases: "*-cotangent-*", max_of_terms: 0.1}
  gradient-of-a-gather-sums-in-16-bits:
    kind: bug
    reason: >-
      A gather is transposed to a scatter that adds one term after another in the 16-bit type. In bfloat16 the gradient of a
      row that is picked thousands of times stalls at 512, and in float16 it is 5% off.
    source: (rule) The spec's bound assumes float32 intermediates. jnp.sum accumulates the same terms in float32.
    ops: embedding
    dtypes: [float16, bfloat16]
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.gathers.embedding
    also:
      - {ops: embedding_bag, symptom: gradient, computes: opconform.reference.departures.gathers.embedding_bag}
      - {ops: gather_nd, symptom: gradient, computes: opconform.reference.departures.gathers.gather_nd}
      - {ops: take, symptom: gradient, computes: opconform.reference.departures.gathers.take}
      - {ops: take_along_axis, symptom: gradient, computes: opconform.reference.departures.gathers.take_along_axis}
  scatter-extreme-leaves-a-loser-some-gradient:
    kind: bug
    reason: >-
      An element that n updates meet keeps its whole gradient, and then loses an n-th of it n times over. In 16 bits those do
      not cancel, so an element that was replaced still gets a gradient.
    source: (rule) The result does not depend on an element that is not the extreme, so its gradient is exactly 0.
    ops: scatter_reduce
    checks: [gradients, jvp]
    dtypes: bfloat16
    symptom: gradient
    args: {reduce: [amax, amin], include_self: true}
    expected: zero
    max_absolute: 0.032
    also:
      - {dtypes: float16, symptom: gradient, args: {reduce: [amax, amin], include_self: true}, expected: zero, max_absolute: 0.004}

  xlogy-gradient-divides-first:
    kind: bug
    reason: The cotangent is divided by y before it is multiplied by x, so the slope of xlogy(t, t) overflows float16 at a subnormal t.
    source: (rule) That slope is log(t) + 1, and the spec admits no step that leaves the dtype's range where the derivative does not.
    ops: kl_div
    dtypes: float16
    checks: gradients
    symptom: gradient
    message: grad target
    within: {wrt: [0, 6.2e-5]}
    got: inf
  xlogy-tangent-multiplies-first:
    kind: bug
    reason: >-
      The tangent of y is multiplied by x before it is divided by y. Where that product is subnormal it is flushed, and
      the term is lost, though x / y is near 1.
    source: (rule) At x = y = 1.2e-38 a tangent of 0.5 in y gives 0.5, and the spec admits no step that leaves the dtype's range where the derivative does not.
    ops: xlogy
    dtypes: [bfloat16, float32]
    checks: jvp
    symptom: gradient
    within: {x: [1.17e-38, 2.36e-38]}  # no tangent is below a half
    max_absolute: 1
    also:
      - {dtypes: float64, symptom: gradient, within: {x: [2.22e-308, 4.46e-308]}, max_absolute: 1}
  hypot-gradient-passes-through-the-short-leg:
    kind: bug
    reason: >-
      The cotangent is multiplied by the long leg and by the ratio of the legs before it is divided by the long leg again.
      Where its product with the short leg is subnormal, that leg's gradient is flushed, though it is a normal number.
    source: (rule) At (1e-5, 2e-38) a cotangent of 0.5 gives y a gradient of 1e-33, and the spec admits no step that leaves the dtype's range where the derivative does not.
    ops: hypot
    dtypes: [bfloat16, float32]
    checks: gradients
    symptom: gradient
    within: {wrt: [1.17e-38, 2.36e-38]}  # no cotangent is below a half
    got: zero
    also:
      - {dtypes: float64, symptom: gradient, within: {wrt: [2.22e-308, 4.46e-308]}, got: zero}
