entries:
  bce-gradient-is-wrong-at-zero:
    kind: bug
    reason: At a logit of exactly 0 the gradient is wrong, for a label of 0 even in its sign.
    source: (rule) The loss in the docstring is smooth, with the derivative sigmoid(logit) - label.
    ops: binary_cross_entropy_with_logits
    symptom: gradient
    message: grad logits
    within: {wrt: [0, 0]}
  cross-entropy-mean-counts-ignored-samples:
    kind: convention
    reason: Without weights, and with a negative ignore_index such as the default, the mean divides by all samples.
    source: (documentation) The docstring of paddle.nn.functional.cross_entropy says that a negative ignore_index ignores no label.
    ops: cross_entropy
    symptom: [value, gradient]
    args: {reduction: mean, weight: [null], ignore_index: -100}
    within: {target: [100, 100]}
    computes: opconform.reference.departures.cross_entropy_counting_ignored_samples
  cross-entropy-smoothing-forgets-ignore-index:
    kind: bug
    reason: >-
      With label smoothing an ignored sample counts like any other, and one marked -100 raises. If ignore_index is a
      class, the mean is also divided by the number of classes.
    source: (rule) The docstring of paddle.nn.functional.cross_entropy says that such a sample adds nothing to the loss.
    ops: cross_entropy
    symptom: unexpected-error
    within: &smoothed {label_smoothing: [0.001, 1]}
    message: Input(input) value should be at least 0
    also:
      - symptom: [value, gradient]
        args: {ignore_index: 0}
        within: *smoothed
        computes: opconform.reference.departures.cross_entropy_of_soft_labels
  cross-entropy-smoothing-makes-soft-labels:
    kind: bug
    reason: >-
      Smoothed targets count as soft labels. Their unreduced loss keeps an axis of length 1, and each sample has a single
      weight, the mean of the classes' weights under its target.
    source: (rule) The docstring of paddle.nn.functional.cross_entropy gives this shape and this weight only for soft_label=True.
    ops: cross_entropy
    symptom: shape
    args: {reduction: none}
    within: *smoothed
    also:
      - symptom: [value, gradient]
        args: {weight: given}
        within: *smoothed
        computes: opconform.reference.departures.cross_entropy_of_soft_labels
  cross-entropy-clips-at-64:
    kind: bug
    reason: Every logit is raised to within 64 of the largest, so no sample's loss can much exceed 64.
    source: (rule) The formula in the docstring of paddle.nn.functional.cross_entropy has no such limit.
    ops: cross_entropy
    symptom: value
    within: {logits: [32, .inf]}
    computes: opconform.reference.departures.cross_entropy_clipping_at_64
    also:
      - symptom: value
        args: {probabilities: given}
        within: {logits: [32, .inf]}
        computes: opconform.reference.departures.keywords.soft_cross_entropy_clipping_at_64
  cross-entropy-drops-nan:
    kind: bug
    reason: A NaN logit may be treated as a very low one.
    source: (rule) The formula in the docstring of paddle.nn.functional.cross_entropy gives NaN.
    ops: cross_entropy
    symptom: value
    inputs: nan
    expected: nan
  nll-loss-writes-out-of-bounds:
    kind: bug
    reason: >-
      For an ignored sample the kernel writes a zero at that sample's place in the output, even when the output is one
      number. That corrupts the heap, and the process dies then or later.
    source: (rule) The docstring of paddle.nn.functional.nll_loss takes ignore_index with every reduction.
    ops: nll_loss
    devices: cpu
    symptom: [crash, timeout, value, gradient, input-changed]
    args: {reduction: [mean, sum], ignore_index: -100}
    within: {target: [100, 100]}
    also:
      - symptom: [crash, timeout, value, gradient, input-changed]
        args: {reduction: [mean, sum], ignore_index: 0}
        within: {target: [0, 0]}
  cross-entropy-smoothing-through-float32:
    kind: bug
    reason: The smoothed labels are float32, so a float64 loss is good to seven digits.
    source: (rule) The docstring of paddle.nn.functional.cross_entropy lists float64, and without smoothing all digits are right.
    ops: cross_entropy
    dtypes: float64
    symptom: [precision, gradient]
    args: {label_smoothing: [0.125, 0.5]}
    max_of_terms: 1.0e-7
  kl-div-target-has-no-gradient:
    kind: bug
    reason: The backward kernel gives no gradient for the target, and nothing says so.
    source: (rule) The loss in the docstring of paddle.nn.functional.kl_div depends on the label.
    ops: kl_div
    symptom: gradient
    message: grad target
    got: zero
    also:
      - {checks: jvp, symptom: gradient, cases: "*-target-alone", got: zero}
  bce-gradient-stops-at-1e12:
    kind: bug
    reason: The backward kernel divides by at least 1e-12, so below that probability the gradient is too small, where the loss is right.
    source: (rule) The formula in the docstring of paddle.nn.functional.binary_cross_entropy has no such limit.
    ops: binary_cross_entropy
    symptom: gradient
    within: {x: [1.0e-300, 1.0e-12]}
    computes: opconform.reference.departures.layers.bce_dividing_by_at_least_1e_12
  ctc-works-on-probabilities:
    kind: bug
    reason: >-
      Each probability is raised to the smallest normal number, so in float32 no frame costs more than 87. A target that no path
      spells has a finite loss, which is 0 if the frames are too few. The mean divides by a length of 0.
    source: (rule) The loss is the negative logarithm of a probability, and the docstring of paddle.nn.functional.ctc_loss has zero_infinity for infinite ones.
    ops: ctc_loss
    symptom: value
    computes: opconform.reference.departures.layers.ctc_loss_of_probabilities
    also:
      - {symptom: gradient, args: {reduction: mean}, within: {target_lengths: [0, 0]}, got: [inf, nan]}
      - {symptom: gradient, computes: opconform.reference.departures.layers.ctc_gradient_of_probabilities}
  ctc-gradient-of-a-certain-path:
    kind: bug
    reason: >-
      Where the paths through a class have a probability that rounds to 1, their share is left out. So one frame of [-30, 0] with
      the target [1] has the loss 0 and the gradient [0, 1].
    source: (rule) The gradient is the probability of each class less its share of the paths, and here both are 1.
    ops: ctc_loss
    symptom: gradient
    within: {wrt: [0, 1.0e-7], expected: [0, 1.0e-6]}
  ctc-of-no-labels-crashes:
    kind: bug
    reason: If no sample has a label, SIGFPE kills the process.
    source: (rule) A crash is never right. Paddle takes a target of length 0 among longer ones.
    ops: ctc_loss
    symptom: crash
    lengths: {targets: [null, 0]}
    also:
      - {symptom: crash, lengths: {target_lengths: [1]}, within: {target_lengths: [0, 0]}}
  ctc-labels-are-int32:
    kind: convention
    reason: Labels of another dtype are refused.
    source: (documentation) The docstring of paddle.nn.functional.ctc_loss says that the data type of the labels must be int32.
    ops: ctc_loss
    symptom: unexpected-error
    message: (int32) does not match the type of data (int64)
  huber-delta-is-unchecked:
    kind: bug
    reason: A delta that is not positive is used as it is. So with is_huber=False a delta of 0 gives 0 / 0.
    source: (rule) The docstring of paddle.nn.functional.smooth_l1_loss says that the parameter is ignored for negative and zero values.
    ops: [huber_loss, smooth_l1_loss]
    symptom: missing-error
    message: [delta must be positive, beta may not be negative]
    also:
      - {ops: smooth_l1_loss, symptom: [value, gradient], args: {beta: 0.0}, got: nan}
      - {ops: smooth_l1_loss, modes: [graph, compiled], symptom: unexpected-error, args: {beta: 0.0}, message: division by zero}
  huber-delta-through-float32:
    kind: bug
    reason: delta is rounded to float32, so a float64 loss is good to seven digits.
    source: (rule) The docstring of paddle.nn.functional.smooth_l1_loss lists float64.
    ops: huber_loss
    dtypes: float64
    symptom: [precision, gradient]
    args: {delta: 0.11}
    max_of_terms: 3.0e-8
    also:
      - {ops: smooth_l1_loss, symptom: [precision, gradient], args: {beta: 0.11}, max_of_terms: 3.0e-8}
  kl-div-takes-any-reduction:
    kind: bug
    reason: An unknown reduction is taken for none.
    source: (rule) The docstring of paddle.nn.functional.kl_div lists four reductions, and l1_loss refuses any other.
    ops: kl_div
    symptom: missing-error
    broken: reduction-unknown
  ctc-arguments-are-unchecked:
    kind: bug
    reason: >-
      The shapes, the lengths and the labels are not checked against each other, so the kernel reads and writes out of bounds.
      That may kill the process.
    source: (rule) An invalid call must raise, and the docstring of paddle.nn.functional.ctc_loss gives each tensor its shape.
    ops: ctc_loss
    checks: errors
    symptom: missing-error
    message: [a label is no class, log_probs needs frames, a row for each sample, one length for each sample, has no such]
    also:
      - {symptom: crash, broken: ["*-length", "*-empty", "*_lengths-out-of-range", targets-out-of-range, "*-rank", blank-*]}
