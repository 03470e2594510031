entries:
  weighted-bce-gradient-is-wrong-at-zero:
    kind: bug
    reason: weighted_cross_entropy_with_logits is composed of abs and relu, whose gradients at a logit of 0 do not add up.
    source: (rule) The loss in its docstring is smooth, and sigmoid_cross_entropy_with_logits has the right gradient there.
    ops: binary_cross_entropy_with_logits
    symptom: gradient
    args: {pos_weight: given}
    message: grad logits
    within: {wrt: [0, 0]}
    also:
      - checks: [jvp, hessian]
        symptom: gradient
        args: {pos_weight: given}
        message: [tangent of out, grad of the cotangent]
        computes: opconform.reference.departures.tensorflow.weighted_bce_saturated_at_zero
  loss-mean-overflows-float16:
    kind: bug
    reason: tf.reduce_mean sums in float16, which overflows where the mean would not.
    source: (rule) The spec's bound assumes float32 intermediates. torch.mean and jax.numpy.mean sum float16 in float32.
    ops: [cross_entropy, nll_loss, mse_loss, binary_cross_entropy*, "*l1_loss", huber_loss, kl_div]
    dtypes: float16
    symptom: value
    args: {reduction: mean}
    got: [inf, nan]
    also:
      - {symptom: value, args: {label_smoothing: 0.125}, got: inf}
      - {ops: nll_loss, symptom: value, checks: values, data_class: cancelling, got: [inf, nan]}
      - {symptom: value, args: {reduction: mean}, shape_class: [equal-terms, longest-axis], got: zero}  # the count overflows
      - {ops: kl_div, symptom: value, args: {reduction: batchmean}, shape: long, got: [inf, nan]}
  uint64-beside-a-negative-number-aborts:
    kind: bug
    reason: Comparing a uint64 tensor with a negative Python integer, such as ignore_index, fails a CHECK and aborts the process.
    source: (rule) No call may crash, whether or not TensorFlow takes these operands.
    ops: [cross_entropy, nll_loss]
    symptom: crash
    args: {ignore_index: -100}
    indices: uint64
  ctc-probabilities-underflow:
    kind: bug
    reason: The kernel takes the logarithms of a softmax, so in float32 a log-probability below -87 counts as -inf.
    source: (rule) The loss is the negative logarithm of a probability that is not 0, and torch gives it.
    ops: ctc_loss
    symptom: value
    computes: opconform.reference.departures.layers.ctc_loss_of_flushed_probabilities
    also:
      - {symptom: gradient, data_class: [far-apart, huge]}
  ctc-refuses-too-few-frames:
    kind: convention
    reason: A target that its frames are too few to spell raises, and has no infinite loss.
    source: (documentation) The docstring of tf.compat.v1.nn.ctc_loss, whose kernel this is, says that outputs longer than the inputs give an InvalidArgument error.
    ops: ctc_loss
    symptom: unexpected-error
    message: Not enough time for target transition sequence
  ctc-refuses-an-empty-target:
    kind: bug
    reason: With sparse labels, a sample that has none is refused.
    source: (rule) The path of blanks alone spells an empty target, and tf.nn.ctc_loss takes one among dense labels.
    ops: ctc_loss
    symptom: unexpected-error
    message: Labels length is zero
  ctc-has-no-second-derivative:
    kind: bug
    reason: The kernel's gradient is marked as having no gradient, so a second derivative raises.
    source: (rule) The loss is smooth, and the docstring of tf.nn.ctc_loss sets no such limit.
    ops: ctc_loss
    checks: hessian
    symptom: unexpected-error
    message: no way to take the second

  ctc-float64-has-the-digits-of-float32:
    kind: bug
    reason: In float64 the loss and its gradient are off from the eighth digit on, as if paths were added up in float32.
    source: (rule) The spec's bound assumes float64 intermediates in float64, and torch meets it.
    ops: ctc_loss
    dtypes: float64
    symptom: precision
    max_of_terms: 2.4e-7
    also:
      - {symptom: gradient, max_absolute: 2.0e-5}

  log-gradient-takes-the-reciprocal-first:
    kind: bug
    reason: The gradient of tf.math.log is the cotangent times 1 / x. In float16 that overflows below 1.5e-5, and a target of 0 then gives NaN.
    source: (rule) The spec admits no step that leaves the dtype's range where the derivative does not.
    ops: binary_cross_entropy
    dtypes: float16
    symptom: gradient
    within: {wrt: [0, 1.6e-5]}
    got: [nan, inf]
