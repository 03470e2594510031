entries:
  batch-norm-rounds-its-statistics:
    kind: bug
    reason: In training the batch's mean and inverse deviation are rounded to the 16-bit input's type before they are used.
    source: (rule) The spec's bound assumes float32 intermediates. torch's layer_norm and group_norm keep theirs in float32.
    ops: batch_norm
    dtypes: bfloat16
    symptom: value
    args: {mean: [null]}
    max_of_terms: 0.008
    also:
      - {dtypes: float16, symptom: value, args: {mean: [null]}, max_of_terms: 0.001}
      - {symptom: value, args: {momentum: given}, message: out0, max_of_terms: 0.008}
      - {dtypes: float16, symptom: value, args: {momentum: given}, message: out0, max_of_terms: 0.001}
      - {ops: instance_norm, symptom: value, max_of_terms: 0.008}  # it is a batch norm of one sample
      - {ops: instance_norm, dtypes: float16, symptom: value, max_of_terms: 0.001}
      # The inverse of a deviation over 16,384 is subnormal in float16, and loses more digits than those ceilings allow.
      - {dtypes: float16, symptom: value, computes: opconform.reference.departures.norms.batch_norm_rounding_its_statistics}
      - {ops: instance_norm, dtypes: float16, symptom: value, computes: opconform.reference.departures.norms.instance_norm_rounding_its_statistics}
  batch-norm-indexes-an-empty-weight:
    kind: bug
    reason: The shortcut for an empty x reads element 0 of the weight and bias, which is missing if there are no channels.
    source: (rule) The spec admits the call. The same call without a weight and bias returns the empty tensor.
    ops: [batch_norm, instance_norm]
    symptom: unexpected-error
    shape: zero-size
    message: "select(): index 0 out of range"
  batch-norm-empty-skips-checks:
    kind: bug
    reason: For an empty x the lengths of the other tensors are not checked.
    source: (rule) The docstring of torch.nn.BatchNorm1d gives them one element for each channel.
    ops: [batch_norm, instance_norm]
    symptom: missing-error
    shape: zero-size
    message: one element for each channel
  group-norm-backward-needs-a-weight:
    kind: bug
    reason: With a bias and no weight, the backward pass raises.
    source: (rule) The spec admits the call. torch.nn.functional.group_norm takes each as optional, and its forward pass accepts the call.
    ops: group_norm
    checks: gradients
    symptom: unexpected-error
    args: {weight: [null], bias: given}
    message: tensor does not have a device
  group-norm-of-empty-groups-has-a-nan-gradient:
    kind: bug
    reason: The NaN moments of empty groups reach the weight's gradient. Under torch.compile their division by zero raises.
    source: (rule) An empty output does not depend on the weight, whose gradient is zero for an empty batch.
    ops: group_norm
    checks: gradients
    symptom: gradient
    message: grad weight
    shape: zero-size
    got: nan
    also:
      - {checks: [], modes: [graph, compiled], symptom: unexpected-error, shape: zero-size, message: float division by zero}
  cosine-gradient-ignores-the-floor:
    kind: bug
    reason: A norm below eps is raised to it outside autograd, so the gradient still has the term of a norm that moves.
    source: (rule) The docstring of torch.nn.functional.cosine_similarity divides by max(norm, eps), which is constant there.
    ops: cosine_similarity
    symptom: gradient
    args: {eps: 2.0}
    computes: opconform.reference.departures.layers.cosine_differentiated_past_the_floor
  normalize-eps-underflows-float16:
    kind: bug
    reason: The default eps of 1e-12 is rounded to float16, where it is 0, so a vector of zeros gives NaN.
    source: (rule) The docstring of torch.nn.functional.normalize divides by max(norm, eps), which gives 0.
    ops: normalize
    dtypes: float16
    symptom: value
    args: {eps: 1.0e-12}
    expected: zero
    got: nan
  instance-norm-rounds-each-samples-gradient:
    kind: bug
    reason: The weight and the bias are repeated for each sample, so each sample's share of their gradients is rounded to 16 bits before the sum.
    source: (rule) The spec's bound assumes float32 intermediates. Within one sample torch accumulates in float32.
    ops: instance_norm
    dtypes: bfloat16
    checks: gradients
    symptom: gradient
    message: [grad weight, grad bias]
    max_of_terms: 0.004
    also:
      - {dtypes: float16, symptom: gradient, message: [grad weight, grad bias], max_of_terms: 0.0005}

  cosine-floor-underflows-in-float16:
    kind: bug
    reason: The floor of the norms is rounded to float16, where the default of 1e-8 is 0. So a vector of zeros gives NaN.
    source: (rule) The docstring of torch.nn.functional.cosine_similarity divides by max(norm, eps), to avoid a division by zero.
    ops: cosine_similarity
    dtypes: float16
    symptom: value
    within: {eps: [1.0e-300, 3.0e-8]}
    expected: zero
    got: nan
