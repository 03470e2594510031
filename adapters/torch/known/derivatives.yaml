# First derivatives, in reverse and in forward mode.
entries:
  gelu-tanh-gradient-is-nan-when-the-square-overflows:
    kind: bug
    reason: The slope of the tanh approximation multiplies 1 - tanh^2, which is 0, by a term in x^2, which overflows.
    source: (rule) The slope at 1.9e19 is 1, as torch gives at 1.8e19, and without the approximation.
    ops: gelu
    dtypes: [bfloat16, float32, float64]
    checks: [gradients, jvp]
    symptom: gradient
    args: {approximate: true}
    inputs: huge
    got: nan
    also:
      - {ops: geglu, symptom: gradient, args: {approximate: true}, within: {gate: [1.0e+19, .inf]}, got: nan}

  hardsigmoid-slope-is-a-float32-sixth:
    kind: bug
    reason: In float64 the slope is 0.1666666716337204, which is 1/6 rounded to float32.
    source: (rule) The docstring of torch.nn.functional.hardsigmoid gives x / 6 + 1/2 between -3 and 3.
    ops: hardsigmoid
    dtypes: float64
    checks: [gradients, jvp]
    symptom: gradient
    computes: opconform.reference.departures.elements.hardsigmoid_with_a_float32_sixth

  atan2-gradient-squares-its-inputs:
    kind: bug
    reason: >-
      x^2 + y^2, and in reverse mode its reciprocal, are rounded to the dtype, whose range they leave long before the
      derivative does. In float16 the gradient is inf at x = y = 2^-9, not 256, and 0 at x = y = 200, not 0.0025.
    source: >-
      (report) https://github.com/pytorch/pytorch/issues/193040 shows the infinite and the zero gradient in float16. The
      other dtypes, and forward mode, fail likewise at the ends of their own range.
    ops: atan2
    dtypes: float16
    checks: gradients
    symptom: gradient
    within: {x: [0, 0.004], y: [0, 0.004]}
    got: [inf, zero]
    also:
      - {dtypes: [bfloat16, float32], checks: [gradients, jvp], symptom: gradient, within: {x: [0, 5.5e-20], y: [0, 5.5e-20]}, got: [inf, zero]}
      - {dtypes: float64, checks: [gradients, jvp], symptom: gradient, within: {x: [0, 7.5e-155], y: [0, 7.5e-155]}, got: [inf, zero]}
      # The sum overflows, or forward mode divides by it while it is subnormal.
      - {dtypes: [float16, bfloat16, float32, float64], checks: [gradients, jvp], symptom: gradient,
         computes: opconform.reference.departures.ranges.atan2_over_a_sum_of_squares}

  asinh-and-acosh-gradients-square-x:
    kind: bug
    reason: The slope is rsqrt(x^2 + 1) or rsqrt(x^2 - 1), and so is 0 once x^2 overflows, which in float16 is at 256.
    source: (rule) The slope at 300 is 0.0033, which float16 holds.
    ops: [asinh, acosh]
    dtypes: [float16, bfloat16, float32, float64]
    checks: [gradients, jvp]
    symptom: gradient
    inputs: huge
    got: zero


  norm-derivative-cubes-the-inverse-deviation:
    kind: bug
    reason: >-
      The term that comes from the variance has the cube of the inverse deviation as a factor, which underflows. In float32
      the term loses digits at a deviation of 1e14, and is gone at 1e16, where the derivative is still far inside the range.
    source: (rule) Beside so large a variance eps is nothing, so scaling x by a factor only divides the derivative by it.
    ops: rms_norm
    dtypes: [bfloat16, float32, float64]
    checks: [gradients, jvp]
    symptom: gradient
    message: [grad x, tangent of out]
    computes: opconform.reference.departures.ranges.rounding_a_cube.rms_norm
    also:
      - {ops: layer_norm, checks: jvp, symptom: gradient, computes: opconform.reference.departures.ranges.rounding_a_cube.layer_norm}
      - {ops: batch_norm, checks: jvp, symptom: gradient, computes: opconform.reference.departures.ranges.rounding_a_cube.batch_norm}
      - {ops: group_norm, checks: jvp, symptom: gradient, computes: opconform.reference.departures.ranges.rounding_a_cube.group_norm}
      - {ops: instance_norm, checks: jvp, symptom: gradient, computes: opconform.reference.departures.ranges.rounding_a_cube.instance_norm}

  layer-norm-parameter-gradients-add-in-16-bits:
    kind: bug
    reason: >-
      Each thread adds up its rows' shares of the weight's and the bias's gradients in the 16-bit type. In bfloat16, 5,000
      rows with a cotangent of 1 give the bias a gradient of 512 on two threads.
    source: (rule) The spec's bound assumes float32 intermediates. torch.sum accumulates these dtypes in float32.
    ops: layer_norm
    dtypes: [float16, bfloat16]
    checks: gradients
    symptom: gradient
    message: [grad weight, grad bias]
    shape_class: long-backward-sum
    sums: opconform.reference.summations.in_any_lanes

  convolution-gradient-adds-samples-in-16-bits:
    kind: bug
    reason: >-
      Without oneDNN, each sample's share is added to the weight's and the bias's gradients in the 16-bit type. In bfloat16, 600 samples that
      each give 1 add up to 256.
    source: (rule) The spec's bound assumes float32 intermediates. Within one sample torch accumulates in float32.
    ops: [conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d]
    dtypes: bfloat16
    checks: gradients
    symptom: gradient
    message: [grad weight, grad bias]
    shape_class: [many-gradients, long-backward-sum]
    max_of_terms: 0.016
    also:
      - {dtypes: float16, symptom: gradient, message: [grad weight, grad bias], shape_class: [many-gradients, long-backward-sum], max_of_terms: 0.002}
      - {symptom: gradient, message: grad weight, shape_class: network, lengths: {x: [2, null, null, null]}, max_of_terms: 0.002}
      - {ops: [conv1d, conv2d, conv3d], dtypes: [float16, bfloat16], symptom: gradient, message: grad bias,
         computes: opconform.reference.departures.convolutions.conv_adding_the_bias_by_samples}

  indexing-gradient-adds-in-16-bits:
    kind: bug
    reason: >-
      The cotangents of a repeated index are added up in the 16-bit type, so an element that is picked 5,000 times gets 256
      in bfloat16 and 2,048 in float16. index_select does so for a vector, and along an inner axis.
    source: (rule) The spec's bound assumes float32 intermediates. The same gradient through torch.gather is 4,992 and 5,000.
    ops: embedding
    dtypes: [float16, bfloat16]
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.gathers.embedding
    also:
      - {ops: gather_nd, symptom: gradient, computes: opconform.reference.departures.gathers.gather_nd}
      - {ops: take, symptom: gradient, computes: opconform.reference.departures.gathers.take}

  scatter-prod-has-a-zero-tangent:
    kind: bug
    reason: >-
      Forward mode has no rule for the reduction prod, and gives zeros where it should raise. The backward pass uses the
      result, so torch.func.hessian is wrong too: for the product of 2 and 3 its diagonal is -1.5 and -0.67.
    source: (rule) An update of 3 onto an old 2, each with a tangent of 1, has the tangent 5.
    ops: scatter_reduce
    checks: [jvp, hessian]
    symptom: gradient
    message: tangent of out
    args: {reduce: prod}
    got: zero
    also:
      - {checks: hessian, symptom: gradient, form: forward-over-reverse, args: {reduce: prod}}

  logcumsumexp-tangent-is-lost-before-a-large-element:
    kind: bug
    reason: >-
      Forward mode subtracts the maximum of the whole axis from every prefix, so a prefix that lies far below a later element
      loses its tangent. logcumsumexp([-900, 0]) with tangents of 1 has the tangent [0, 1], not [1, 1].
    source: (report) https://github.com/pytorch/pytorch/issues/196705 shows that the tangent of such a prefix is dropped.
    ops: logcumsumexp
    checks: jvp
    symptom: gradient
    data_class: [far-apart, huge]
    within: {got: [0, 1.0e-20]}
