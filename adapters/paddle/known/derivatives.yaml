# First derivatives. Paddle's forward mode is two backward passes, so it meets the faults in second_order.yaml too.
entries:
  gelu-tanh-gradient-is-nan-when-the-square-overflows:
    kind: bug
    reason: The slope of the tanh approximation multiplies 1 - tanh^2, which is 0, by a term in x^2, which overflows.
    source: (rule) The slope at 2e19 is 1, as Paddle gives at 1e19 in float32.
    ops: gelu
    checks: gradients
    symptom: gradient
    args: {approximate: true}
    inputs: huge
    got: nan
    also:
      - {ops: geglu, symptom: gradient, args: {approximate: true}, within: {gate: [1.0e+19, .inf]}, got: nan}

  silu-gradient-exceeds-one-near-the-limit:
    kind: bug
    reason: >-
      The slope has a term x * exp(-x). In whole vectors the exponential stops at a subnormal number and never reaches 0, so
      in float32 the slope at 1e38 is 1.29.
    source: (rule) The slope tends to 1, which Paddle gives for the same x in a tensor of three elements.
    ops: silu
    dtypes: [float32, float64]
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.paddle.silu_whose_exponential_stops

  atan2-gradient-squares-its-inputs:
    kind: bug
    reason: >-
      It divides by x^2 + y^2, which leaves the dtype's range long before the derivative does. In float32 the gradient at
      x = y = 1e-30 is inf, and that at x = y = 1e30 is 0.
    source: (rule) The derivative y / (x^2 + y^2) is 5e29 and 5e-31 there, which float32 holds.
    ops: atan2
    checks: gradients
    symptom: gradient
    inputs: huge
    got: zero
    also:
      # Only the sum of the squares overflows.
      - {dtypes: float32, symptom: gradient, within: {x: [1.3e+19, 1.9e+19]}, got: zero}
      - {dtypes: float32, symptom: gradient, within: {y: [1.3e+19, 1.9e+19]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {x: [9.4e+153, 1.4e+154]}, got: zero}
      - {dtypes: float64, symptom: gradient, within: {y: [9.4e+153, 1.4e+154]}, got: zero}
      # The sum is subnormal, with few digits, or zero.
      - {dtypes: float32, symptom: gradient, within: {x: [0, 1.1e-19], y: [0, 1.1e-19]}}
      - {dtypes: float64, symptom: gradient, within: {x: [0, 1.5e-154], y: [0, 1.5e-154]}}

  asinh-and-acosh-gradients-square-x:
    kind: bug
    reason: >-
      The slope is 1 / sqrt(x^2 + 1) or 1 / sqrt(x^2 - 1), and so is 0 once x^2 overflows. In whole vectors of float32 the
      root of infinity is NaN, and so is the slope.
    source: (rule) The slope at 2e19 is 5e-20, which float32 holds.
    ops: [asinh, acosh]
    dtypes: float32
    checks: gradients
    symptom: gradient
    inputs: huge
    got: [zero, nan]
    also:
      - {dtypes: float64, symptom: gradient, inputs: huge, got: zero}

  digamma-gradient-underflows-early:
    kind: bug
    reason: >-
      The slope, about 1 / x, is summed from terms in 1 / x^2, which underflow. In float32 it is 2% off at 1e22, and 0 from
      1e23 on.
    source: (rule) The slope at 1e23 is 1e-23, which float32 holds.
    ops: digamma
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.ranges.digamma_from_an_inverse_square

  digamma-gradient-counts-up-from-a-negative-x:
    kind: bug
    reason: >-
      The slope is a series with a term for each step of 1 from x up to 9. So its time grows with -x, unless x is whole: a
      fifth of a second at -1e7, and so hours at -1e12. Paddle's jvp starts with that backward pass.
    source: (rule) The spec admits the call. The reflection formula gives the slope from that at 1 - x.
    ops: digamma
    dtypes: float64
    checks: [gradients, jvp]
    symptom: timeout
    inputs: negative
    within: {x: [1.0e+8, 4.6e+15]}

  vector-norm-gradient-adds-an-epsilon:
    kind: bug
    reason: >-
      1e-12 is added to the power of the norm that divides the gradient. So that of the 2-norm of [3e-12, 4e-12] is
      [0.5, 0.67], and that of the 3-norm of [3e-7, 4e-7] is a sixth of the right one.
    source: (rule) The gradient of a norm does not change when x is scaled; for [3, 4] it is [0.6, 0.8].
    ops: vector_norm
    checks: gradients
    symptom: gradient
    args: {ord: [2, 3]}
    computes: opconform.reference.departures.paddle.vector_norm_with_an_epsilon

  indexing-gradient-adds-in-16-bits:
    kind: bug
    reason: >-
      The cotangents of a repeated index are added up in the 16-bit type, so in bfloat16 an element that is picked 1,000
      times gets 256.
    source: (rule) The spec's bound assumes float32 intermediates.
    ops: embedding
    dtypes: [float16, bfloat16]
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.gathers.embedding
    also:
      - {ops: take, symptom: gradient, computes: opconform.reference.departures.gathers.take}

  complex-pow-gradient-conjugates-the-cotangent:
    kind: bug
    reason: The conjugate is taken of the slope times the cotangent, not of the slope alone. Only a real cotangent hides that.
    source: (rule) A gradient is the cotangent times the conjugate of the slope, as Paddle's is for multiply and exp.
    ops: pow
    dtypes: complex
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.paddle.pow_conjugating_the_cotangent

  complex-einsum-of-one-operand-conjugates-the-cotangent:
    kind: bug
    reason: With a single operand, as in "kj->j", the gradient is the conjugate of the right one.
    source: (rule) That equation is a sum over k, whose gradient is the cotangent itself in every row.
    ops: einsum
    dtypes: complex
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.paddle.einsum_conjugating_for_one_operand

  complex-prod-gradient-lacks-the-conjugate:
    kind: bug
    reason: The product of the other factors is not conjugated, so the gradient of prod([1 + i, 2 + i]) is [2 + i, 1 + i].
    source: (rule) It is [2 - i, 1 - i], as Paddle gives for the same product through multiply.
    ops: prod
    dtypes: complex
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.paddle.prod_with_a_conjugate_slope

  complex-acosh-gradient-takes-the-wrong-root:
    kind: bug
    reason: The slope is 1 / sqrt(x^2 - 1), which has the wrong sign where the real part of x is negative.
    source: (rule) The Array API defines acosh as log(x + sqrt(x + 1) * sqrt(x - 1)), whose slope is 1 over those two roots.
    ops: acosh
    dtypes: complex
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.paddle.acosh_with_one_root

  complex-sign-has-a-zero-gradient:
    kind: bug
    reason: The backward pass gives zeros, as for a real x, though the forward pass gives x / |x|, which turns with x.
    source: (rule) paddle.sgn has the same values, and at 3 + 4i gives a cotangent of i the gradient -0.096 + 0.072i.
    ops: sign
    dtypes: complex
    checks: [gradients, jvp]
    symptom: gradient
    got: zero

  qr-gradient-of-nothing-reads-no-memory:
    kind: bug
    reason: The backward pass has no case for an empty matrix, and reads a tensor that was never allocated.
    source: (rule) The forward pass accepts the call, and the gradient of an empty matrix is empty.
    ops: qr
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: Tensor holds no memory

  layer-norm-gradient-ignores-a-frozen-weight:
    kind: bug
    reason: If the weight needs no gradient, the gradient of x is computed as if there were no weight, and nothing says so.
    source: (rule) The gradient of x does not depend on what else is differentiated. It is right when the weight needs one too.
    ops: layer_norm
    checks: gradients
    symptom: gradient
    message: grad x
    cases: ["*-x-alone", "*-weight-frozen"]
    computes: opconform.reference.departures.paddle.layer_norm_without_the_weight

  backward-crashes-beside-a-constant-input:
    kind: bug
    reason: >-
      These backward kernels use the gradient of an input that needs none, and SIGSEGV kills the process. It happens in
      solve if a or b is constant, in grid_sample and prelu if x is, and in addmm if the added tensor is a constant vector.
      It happens in meshgrid and broadcast_tensors if any input is constant.
    source: (rule) The same backward pass works when every input needs a gradient.
    ops: solve
    checks: [gradients, jvp]
    symptom: crash
    cases: "*-alone"
    also:
      - {ops: [meshgrid, broadcast_arrays], symptom: crash, cases: ["*-alone", "*-frozen"]}
      - {ops: grid_sample, symptom: crash, cases: "*-grid-alone"}
      - {ops: addmm, symptom: crash, cases: ["*-a-alone", "*-b-alone", "*-c-frozen"], rank: [1, 1]}
      - {ops: prelu, symptom: crash, cases: "*-weight-alone"}

  result-without-a-gradient-breaks-jvp-and-vjp:
    kind: bug
    reason: >-
      These ops record nothing for the backward pass. Given their result, jvp and vjp fail an internal check, and neither
      give a derivative nor say that the op has none.
    source: (rule) floor_divide and fill have the derivative 0, and bincount is linear in its weights.
    ops: [floor_divide, bincount, fill]
    checks: [jvp, hessian]
    symptom: unexpected-error
    message: Null autograd_meta gotten from unsafe_autograd_meta()
    also:
      - {ops: divide, args: {rounding_mode: given}, symptom: unexpected-error, message: Null autograd_meta gotten from}
  tangent-of-a-dot-product-has-an-axis:
    kind: bug
    reason: The second backward pass of a matmul of two vectors gives the shape [1], where the product has no axis.
    source: (rule) A tangent has the shape of its value.
    ops: matmul
    checks: jvp
    symptom: shape
    rank: [1, 1]
    message: has shape (1,), expected ()
