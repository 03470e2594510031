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
  class-loss-adds-in-16-bits:
    kind: bug
    reason: >-
      The samples' losses are added in a cascade of 16-bit sums, so 4,127 losses of 3.609375 give 14528 in bfloat16, not
      14896.
    source: (rule) The spec's bound assumes float32 intermediates, as torch.sum and mse_loss have them.
    ops: nll_loss
    dtypes: [float16, bfloat16]
    devices: cpu
    symptom: value
    args: {reduction: [sum, mean]}
    computes: opconform.reference.departures.sums.nll_loss_in_a_cascade
    also:
      - ops: cross_entropy
        symptom: value
        args: {reduction: [sum, mean]}
        computes: opconform.reference.departures.sums.cross_entropy_in_a_cascade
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
  bce-gradient-overflows-before-it-is-scaled:
    kind: bug
    reason: >-
      The slope is rounded to float16 before the weight and the mean's count scale it. So the mean over 1,024 probabilities
      of 1e-5, with targets of 1, has the gradient -inf, not -98.
    source: (rule) The spec's bound assumes float32 intermediates.
    ops: binary_cross_entropy
    dtypes: float16
    symptom: gradient
    within: {wrt: [0, 1.0e-3]}
    got: [inf, nan]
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
