# First derivatives, in reverse and in forward mode.
entries:
  gradient-of-a-broadcast-adds-in-float16:
    kind: bug
    reason: >-
      The gradient of a broadcast operand is a tf.reduce_sum, which adds float16 up in float16. So a bias that is added to
      5,000 rows, each with a cotangent of 1, gets 2,048. A sum to one number is taken in a tree, and errs far less.
    source: (rule) The spec's bound assumes float32 intermediates. TensorFlow adds the same terms up in float32 for bfloat16.
    ops: [add, subtract, multiply, divide, remainder, pow, clip, lerp, addcmul, addcdiv, prelu, linear, addmm, outer, kron, vecdot,
          cross, batch_norm, group_norm, instance_norm]
    dtypes: float16
    checks: gradients
    symptom: gradient
    shape_class: long-backward-sum
    sums: &in-any-lanes opconform.reference.summations.in_any_lanes
    also:
      - {ops: [kron, instance_norm, prelu], symptom: gradient, shape_class: [many-gradients, long-axis, network], sums: *in-any-lanes}
      - {ops: batch_norm, symptom: gradient, message: [grad bias, grad weight], shape_class: network, sums: *in-any-lanes}
      # These add up other terms than the spec's formula does, or have none.
      - {ops: [copysign, where, broadcast_to, meshgrid], symptom: gradient, shape_class: long-backward-sum, max_of_terms: 0.001}
      - {ops: addcdiv, symptom: gradient, shape_class: long-backward-sum, sums: *in-any-lanes, computes: opconform.reference.departures.broadcasts.addcdiv}
      - {ops: copy, symptom: gradient, shape_class: long-backward-sum, sums: *in-any-lanes, computes: opconform.reference.departures.broadcasts.copy}
      - {ops: broadcast_arrays, symptom: gradient, shape_class: long-backward-sum, sums: *in-any-lanes, computes: opconform.reference.departures.broadcasts.broadcast_arrays}
      # The mean and the variance are broadcast too.
      - {ops: batch_norm, symptom: gradient, message: grad x, args: {mean: [null]}, shape_class: long-backward-sum, max_of_terms: 0.2}

  gather-gradient-adds-in-16-bits:
    kind: bug
    reason: >-
      The cotangents of a repeated index are added up in the 16-bit type, so an element that is picked 5,000 times gets 256
      in bfloat16 and 2,048 in float16.
    source: (rule) The spec's bound assumes float32 intermediates. tf.reduce_sum adds the same bfloat16 terms up in float32.
    ops: embedding
    dtypes: [float16, bfloat16]
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.gathers.embedding
    also:
      - {ops: gather_nd, symptom: gradient, computes: opconform.reference.departures.gathers.gather_nd}
      - {ops: take, symptom: gradient, computes: opconform.reference.departures.gathers.take}
      - {ops: take_along_axis, symptom: gradient, computes: opconform.reference.departures.gathers.take_along_axis}

  conv-weight-gradient-adds-in-16-bits:
    kind: bug
    reason: The kernel for a filter's gradient rounds its partial sums to the 16-bit type, so in bfloat16 5,200 ones add up to 4,096.
    source: (rule) The spec's bound assumes float32 intermediates. tf.nn.conv2d accumulates its forward pass in float32.
    ops: [conv2d, conv_transpose?d]
    dtypes: bfloat16
    checks: gradients
    symptom: gradient
    message: grad weight
    shape: long
    max_of_terms: 0.1
    also:
      - {dtypes: float16, symptom: gradient, message: grad weight, shape: long, max_of_terms: 0.008}
      # A few dozen terms are enough to exceed the bound.
      - {dtypes: float16, symptom: gradient, message: grad weight, max_of_terms: 0.002}

  gelu-tanh-derivative-is-nan-when-a-power-overflows:
    kind: bug
    reason: >-
      In the tanh form, the zero slope of tanh is multiplied by x^2, and in forward mode by a term in x^3. In float16 the
      gradient is NaN from 256 on.
    source: (rule) The slope of gelu is 1 for a large x and 0 for a very negative one, and the forward pass is finite there.
    ops: gelu
    dtypes: float16
    checks: [gradients, jvp]
    symptom: gradient
    args: {approximate: true}
    within: {x: [256, .inf]}
    got: nan
    also:
      - {dtypes: [bfloat16, float32, float64], symptom: gradient, args: {approximate: true}, inputs: huge, got: nan}
      - {dtypes: [bfloat16, float32], checks: jvp, symptom: gradient, args: {approximate: true}, within: {x: [5.0e+12, .inf]}, got: nan}
      - {dtypes: float64, checks: jvp, symptom: gradient, args: {approximate: true}, within: {x: [4.0e+102, .inf]}, got: nan}
      - {ops: geglu, symptom: gradient, args: {approximate: true}, within: {gate: [256, .inf]}, got: nan}
      - {ops: geglu, dtypes: [bfloat16, float32, float64], symptom: gradient, args: {approximate: true}, within: {gate: [5.0e+12, .inf]}, got: nan}

  atan2-derivative-squares-its-inputs:
    kind: bug
    reason: >-
      The cotangent is divided by x^2 + y^2. That sum, or the quotient, leaves the dtype's range long before the derivative
      does. In float16 the gradient is inf at x = y = 2^-9, not 256, and 0 at x = y = 200, not 0.0025.
    source: (rule) The derivative of atan2(x, y) in x is y / (x^2 + y^2), which at both points is a normal float16.
    ops: atan2
    dtypes: float16
    checks: [gradients, jvp]
    symptom: gradient
    within: {x: [0, 0.0056], y: [0, 0.0056]}
    got: [inf, nan]
    also:
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {x: [0, 1.1e-19], y: [0, 1.1e-19]}, got: [inf, nan]}
      - {dtypes: float64, symptom: gradient, within: {x: [0, 1.5e-154], y: [0, 1.5e-154]}, got: [inf, nan]}
      - {dtypes: [bfloat16, float32, float64], symptom: gradient, computes: opconform.reference.departures.elements.atan2_flushing_a_square}
      # The sum overflows, or the quotient is flushed.
      - {symptom: gradient, within: {x: [180, .inf]}, got: zero}
      - {symptom: gradient, within: {y: [180, .inf]}, got: zero}
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {x: [4.6e+18, .inf]}, got: zero}
      - {dtypes: [bfloat16, float32], symptom: gradient, within: {y: [4.6e+18, .inf]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {x: [3.3e+153, .inf]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {y: [3.3e+153, .inf]}, got: zero}

  hypot-derivative-flushes-a-step:
    kind: bug
    reason: >-
      hypot is max * sqrt(1 + (min / max)^2), and its derivative is taken step by step. Near the smallest normal number the
      cotangent of the ratio is flushed to zero, and near the largest its slope is, so a term is lost.
    source: (rule) Scaling both arguments leaves the derivatives of hypot as they are. At (3, 4) they are 0.6 and 0.8.
    ops: hypot
    dtypes: [float32, float64]
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.ranges.hypot_flushing_a_cotangent
    also:
      - {checks: jvp, symptom: gradient, computes: opconform.reference.departures.ranges.hypot_flushing_a_tangent}
      # A tangent over the larger argument overflows.
      - {dtypes: float32, checks: jvp, symptom: gradient, within: {x: [0, 1.0e-37], y: [0, 1.0e-37]}, got: [inf, nan]}
      - {dtypes: float64, checks: jvp, symptom: gradient, within: {x: [0, 2.0e-307], y: [0, 2.0e-307]}, got: [inf, nan]}

  forward-mode-cannot-take-indexed-slices:
    kind: bug
    reason: >-
      Forward mode differentiates an op's gradient with a tape. Where each index has one coordinate, the gradient of
      tf.gather_nd is an IndexedSlices, which the tape does not take for a tensor. So is that of tf.gather, and the
      gradients of a scatter and of a sum by segments are such gathers.
    source: (rule) The op is linear in x, and the same call has a tangent when each index has two coordinates.
    ops: gather_nd
    checks: [jvp, hessian]
    symptom: unexpected-error
    message: "'IndexedSlices' object has no attribute '_id'"
    also:
      - ops: [index_put, fold, index_add, segment_sum, embedding_bag]
        checks: hessian
        symptom: unexpected-error
        message: "'IndexedSlices' object has no attribute '_id'"

  cumprod-derivative-lacks-conjugates:
    kind: bug
    reason: The backward pass multiplies by the products themselves, and not by their conjugates. Forward mode is derived from it.
    source: (rule) The gradients of tf.multiply and tf.reduce_prod, which compute the same products, do take the conjugates.
    ops: cumulative_prod
    dtypes: complex
    checks: [gradients, jvp]
    symptom: gradient
    computes: opconform.reference.departures.tensorflow.cumulative_prod_without_conjugates

  digamma-derivative-underflows-in-the-square:
    kind: bug
    reason: The derivative is a zeta function, whose leading term 1 / x is taken as x * x^-2. It is 0 once that power underflows.
    source: (rule) At 1e30 the derivative is 1e-30, as scipy.special.polygamma gives, and that is a normal float32.
    ops: digamma
    dtypes: float32
    checks: [gradients, jvp]
    symptom: gradient
    within: {x: [9.0e+18, .inf]}
    got: zero
    also:
      - {dtypes: float64, symptom: gradient, within: {x: [6.7e+153, .inf]}, got: zero}

  digamma-derivative-counts-up-from-a-negative-x:
    kind: bug
    reason: The zeta function adds one term for each unit from x up to 9, so at x = -1e12 - 0.5 the gradient takes hours.
    source: (rule) No call may hang. The forward pass reflects a negative x, and returns at once.
    ops: digamma
    dtypes: float64
    checks: [gradients, jvp]
    symptom: timeout
    inputs: negative
    within: {x: [1.0e+8, 4.6e+15]}

  max-pool3d-gradient-takes-near-values-for-the-maximum:
    kind: bug
    reason: Every element within 1e-5 of its window's maximum gets the whole cotangent, so in a faint image all of them do.
    source: (rule) Only the largest element moves the result. tf.nn.max_pool2d gives the others of such a window no gradient.
    ops: max_pool3d
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.tensorflow.max_pool_to_all_near_the_largest

  resize-bilinear-has-a-zero-tangent:
    kind: bug
    reason: >-
      The backward kernel is registered as not differentiable. Forward mode differentiates that kernel, so it gives zeros where
      it should raise, and so does a second backward pass.
    source: (rule) The resize is linear in the image, so an image of ones as the tangent gives ones.
    ops: [resize_bilinear, resize_bicubic, resize_trilinear]
    checks: [jvp, hessian]
    symptom: gradient
    got: zero

  pow-tangent-of-a-zero-base-is-nan:
    kind: bug
    reason: >-
      Forward mode gives an input with no tangent one of zeros, and multiplies that by its slope. For x^y at x = 0 and y below 1
      that slope is infinite, so the tangent along y alone is NaN.
    source: (rule) 0^y is 0 for every positive y, and the backward pass gives y the gradient 0.
    ops: pow
    checks: jvp
    symptom: gradient
    within: {x: [0, 0], y: [0, 1]}
    got: nan

  log2-gradient-of-a-huge-input-has-four-digits:
    kind: bug
    reason: The gradient multiplies by a reciprocal, which for a huge float32 has only about four right digits.
    source: (rule) The input and its gradient are both normal numbers, and a division gets the gradient right.
    ops: log2
    dtypes: float32
    checks: [gradients, jvp]
    symptom: gradient
    within: {x: [1.0e+31, .inf]}
    max_absolute: 4.0e-38
