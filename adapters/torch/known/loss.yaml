entries:
  class-loss-sum-overflows-float16:
    kind: bug
    reason: The sum over samples, or with smoothing over classes, is rounded to float16 before it is divided.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch.mean and mse_loss divide in float32, and so return a
      mean that float16 holds.
    ops: [cross_entropy, nll_loss]
    dtypes: float16
    symptom: value
    args: {reduction: mean}
    got: [inf, nan]
    also:
      - {symptom: value, args: {label_smoothing: 0.125}, got: inf}
      - {ops: nll_loss, symptom: value, checks: values, data_class: cancelling, got: [inf, nan]}
      - {ops: linear_cross_entropy, symptom: value, args: {reduction: mean}, got: [inf, nan]}
      - {ops: linear_cross_entropy, symptom: value, args: {label_smoothing: 0.125}, got: inf}
      - {ops: kl_div, symptom: value, args: {reduction: batchmean}, shape: long, got: inf}
  nll-loss-backward-refuses-a-strided-image:
    kind: bug
    reason: With spatial axes the backward pass raises if log_probs is not contiguous, since its gradient copies that layout.
    source: >-
      (rule) The spec admits the call. The forward pass accepts the call, and the docstring of torch.nn.functional.nll_loss
      asks for no layout.
    ops: nll_loss
    checks: gradients
    symptom: unexpected-error
    message: grad_input must be contiguous
  bce-gradient-stops-at-1e12:
    kind: bug
    reason: >-
      The backward kernel divides by at least 1e-12, so below that probability the gradient is too small, where the loss is
      right. It keeps that slope below 4e-44, where the loss is flat.
    source: (rule) The docstring of torch.nn.BCELoss clamps only the logarithms, at -100, which is a probability of 4e-44.
    ops: binary_cross_entropy
    symptom: gradient
    within: {x: [1.0e-300, 1.0e-12]}
    computes: opconform.reference.departures.layers.bce_dividing_by_at_least_1e_12
  ctc-labels-are-unchecked:
    kind: bug
    reason: A label is used as an index with no check, so one that is no class reads other memory, or kills the process.
    source: (rule) The spec refuses the call. torch checks the blank, and nll_loss its targets.
    ops: ctc_loss
    devices: cpu
    symptom: missing-error
    message: a label is no class
    also:
      - {symptom: crash, broken: targets-out-of-range}
