entries:
  running-variance-is-biased:
    kind: convention
    reason: The running variance moves towards the batch's biased variance.
    source: (documentation) The docstring of paddle.nn.BatchNorm2D divides the batch's variance by m, and updates the moving variance from that.
    ops: batch_norm
    symptom: value
    args: {momentum: given}
    message: out2
    computes: opconform.reference.departures.memory.batch_norm_with_a_biased_running_variance
  hypot-in-place-overwrites-its-other-operand:
    kind: bug
    reason: hypot_ squares x in place before it reads y, so x.hypot_(x) is sqrt(x ** 2 + x ** 4).
    source: (rule) The docstring of paddle.hypot_ calls it the in-place version of hypot, and x.add_(x) and the like are right.
    ops: hypot
    checks: memory
    symptom: value
    cases: "*-inplace-y-is-x"
    computes: opconform.reference.departures.memory.hypot_of_an_overwritten_operand
  avg-pool-counts-same-padding-as-even:
    kind: bug
    reason: Where SAME pads an axis by one more at its end than at its start, the divisor leaves that one out.
    source: (rule) The docstring of paddle.nn.functional.avg_pool1d says that `exclusive` decides whether padding is left out.
    ops: avg_pool?d
    symptom: value
    args: {padding: same, count_include_pad: true}
    computes: opconform.reference.departures.memory.avg_pool_counting_even_padding
  strided-running-statistics-are-not-updated:
    kind: bug
    reason: A running mean or variance that is not contiguous keeps its old values, and nothing says so.
    source: (rule) The docstring of paddle.nn.BatchNorm2D updates both in training, as the call does where they are contiguous.
    ops: batch_norm
    checks: memory
    symptom: value
    cases: "*-mean-sliced"
    message: out1
    computes: &unchanged opconform.reference.departures.memory.batch_norm_keeping_its_statistics
    also:
      - {symptom: value, cases: "*-variance-sliced", message: out2, computes: *unchanged}
