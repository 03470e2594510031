entries:
  layer-norm-needs-a-leading-axis:
    kind: bug
    reason: Normalising over all of x's axes is refused.
    source: (rule) The docstring of paddle.nn.functional.layer_norm gives x the shape [*, *normalized_shape], and asks for no leading axis.
    ops: layer_norm
    symptom: unexpected-error
    message: "'begin_norm_axis' in Op(LayerNorm) should be greater than zero"
  norm-eps-through-float32:
    kind: bug
    reason: eps is rounded to float32, so float64 results are good to as few as eight digits.
    source: (rule) The docstring of paddle.nn.functional.layer_norm adds `epsilon` to the variance, and lists float64.
    ops: [layer_norm, batch_norm, group_norm, instance_norm]
    dtypes: float64
    symptom: value
    max_of_terms: 3.0e-8
  norm-of-nothing-skips-checks:
    kind: bug
    reason: Where x is empty, the lengths of the statistics, the weight and the bias are not checked.
    source: (rule) The spec refuses the call. With any other x Paddle refuses a length that is not the number of channels.
    ops: [batch_norm, instance_norm]
    symptom: missing-error
    broken: "*-axis-mismatched"
    shape_class: zero-size
    also:
      - {symptom: missing-error, shape: zero-size, message: one element for each channel}
      - {ops: layer_norm, symptom: missing-error, broken: "*-axis-mismatched", shape_class: zero-size}
  batch-norm-lone-parameter-has-no-gradient:
    kind: bug
    reason: A weight without a bias gets no gradient, nor does a bias without a weight.
    source: (rule) The docstring of paddle.nn.functional.batch_norm takes each as optional.
    ops: [batch_norm, instance_norm]
    symptom: gradient
    message: grad weight (none was returned)
    args: {bias: [null]}
    also:
      - {symptom: gradient, message: grad bias (none was returned), args: {weight: [null]}}
      # A Program returns what the buffer held.
      - {modes: [graph, compiled], symptom: gradient, message: grad weight, args: {bias: [null]}}
      - {modes: [graph, compiled], symptom: gradient, message: grad bias, args: {weight: [null]}}
      # Nor does either get one unless the other needs one too.
      - symptom: gradient
        message: [grad weight, grad bias, tangent of out]
        cases: ["*-weight-alone", "*-bias-alone", "*-weight-frozen", "*-bias-frozen"]
        got: zero
      # A second derivative lacks the terms that come from the missing gradient.
      - {checks: hessian, symptom: gradient, form: reverse-over-reverse, args: {weight: given, bias: [null]}, max_of_terms: 1}
      - checks: hessian
        symptom: gradient
        message: grad of the cotangent
        args: {weight: [null], bias: given}
        max_of_terms: 1
  group-norm-one-pass-variance:
    kind: bug
    reason: The variance is mean(x^2) - mean(x)^2, which cancels. At 1,000 deviations from zero, one or two digits are left.
    source: (rule) The docstring of paddle.nn.GroupNorm refers to the paper's variance, and Paddle's layer_norm is right on such data.
    ops: group_norm
    dtypes: float32
    symptom: value
    max_of_terms: 1.0e-4
    also:
      - {symptom: value, cases: ["*-far-below*", "*-offset*", "*-close*"], max_of_terms: 0.01}
      - symptom: value  # the variance may cancel to nothing
        checks: values
        data_class: far-below
        computes: opconform.reference.departures.group_norm_with_a_one_pass_variance
  group-norm-gradient-divides-by-the-weight:
    kind: bug
    reason: The backward pass recovers the standardised x from the output, so a weight of zero gets a gradient of zero.
    source: (rule) The derivative in the weight is the standardised x, whatever the weight.
    ops: group_norm
    symptom: gradient
    message: grad weight
    within: {weight: [0, 0]}
    got: zero
    also:
      - {symptom: gradient, message: grad x, within: {weight: [0, 0]}}
      # A tiny standardised x is lost when the bias is added.
      - {symptom: gradient, message: grad weight, data_class: tiny, args: {bias: given}, got: zero}
  group-norm-gradient-needs-a-weight:
    kind: bug
    reason: Without a weight the gradient of x is wrong, by about its own size. With a weight of ones it is right.
    source: (rule) The docstring of paddle.nn.functional.group_norm takes the weight as optional.
    ops: group_norm
    symptom: gradient
    message: grad x
    args: {weight: [null]}
  batch-norm-lone-parameter-is-not-checked:
    kind: bug
    reason: The lengths of the weight and the bias are checked only if both are given.
    source: (rule) The spec refuses the call. With both the same call raises ("the shape of bias must equal to").
    ops: batch_norm
    symptom: missing-error
    cases: [lone-bias-of-another-length, bias-*-mismatched-on-*]
    args: {weight: [null]}
    also:
      - {symptom: missing-error, broken: weight-*-mismatched, args: {bias: [null]}}
  group-norm-of-empty-groups-has-a-nan-gradient:
    kind: bug
    reason: The NaN moments of empty groups reach the weight's gradient.
    source: (rule) An empty output does not depend on the weight, whose gradient is zero for an empty batch.
    ops: group_norm
    symptom: gradient
    message: grad weight
    shape: zero-size
    got: nan
  cosine-floor-is-under-the-product:
    kind: bug
    reason: eps is a floor under the product of the two norms, so by default a vector of length 1e-5 has a cosine of 0.01 with itself.
    source: (rule) The spec puts the floor under each norm. The docstring of paddle.nn.functional.cosine_similarity says only that eps avoids a division by zero.
    ops: cosine_similarity
    symptom: [value, gradient]
    computes: opconform.reference.departures.layers.cosine_with_one_floor
    also:
      - {symptom: value, inputs: [inf, nan], expected: nan, got: inf}  # the floor also replaces a NaN
  normalize-gradient-adds-eps:
    kind: bug
    reason: eps is also handed to the norm, whose backward pass adds it to a divisor. So it changes the gradient even far above the floor.
    source: (rule) The docstring of paddle.nn.functional.normalize divides by max(norm, epsilon), which does not depend on epsilon there.
    ops: normalize
    symptom: gradient
    computes: opconform.reference.departures.layers.normalize_with_eps_in_the_gradient
  instance-norm-backward-needs-the-gradient-of-x:
    kind: bug
    reason: The backward pass raises unless x needs a gradient too, so the weight and the bias cannot be trained on constant data.
    source: (rule) The same backward pass works when every input needs a gradient.
    ops: instance_norm
    checks: [gradients, jvp]
    symptom: unexpected-error
    message: The X@GRAD in InstanceNormGradInferMeta
