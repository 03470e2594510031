entries:
  sum-keeps-integer-dtype:
    kind: convention
    reason: Integers are summed and multiplied in their own dtype, and wrap.
    source: (documentation) The docstrings of tf.reduce_sum, tf.cumsum and tf.math.cumprod, and of the Prod op, give the input's type.
    ops: [sum, prod, cumulative_sum, cumulative_prod, trace]
    dtypes: [int8, int16, int32, uint8, uint16, uint32]
    symptom: dtype
    message: [has dtype int8, has dtype int16, has dtype int32, has dtype uint8, has dtype uint16, has dtype uint32]
  sum-float16-accumulator:
    kind: bug
    reason: float16 is accumulated in float16, so a sum of 5,000 ones along the first axis stops at 2,048.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch, Paddle and JAX accumulate float16 in float32, as
      TensorFlow does for bfloat16.
    ops: sum
    dtypes: float16
    symptom: value
    computes: opconform.reference.drifts.sum
    also:
      - {ops: nansum, symptom: value, computes: opconform.reference.drifts.nansum}
      - {ops: trace, symptom: value, computes: opconform.reference.drifts.trace}
      - {ops: nll_loss, symptom: precision, shape: long, args: {reduction: [sum, mean]}, max_of_terms: 0.008}
  mean-float16-accumulator:
    kind: bug
    reason: The float16 sum behind a mean stalls or overflows, so the mean of 4,127 values near 100 is infinite.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch and JAX accumulate float16 in float32, as TensorFlow
      does for bfloat16.
    ops: mean
    dtypes: float16
    symptom: value
    computes: opconform.reference.drifts.mean
  prod-16-bit-accumulator:
    kind: bug
    reason: >-
      Partial products are rounded to 16 bits, so a product of 4,127 factors near 1 is off by a tenth, and one in
      float16 overflows or underflows on the way to an ordinary result.
    source: (rule) The spec's bound assumes float32 intermediates. JAX's prod and torch's cumprod accumulate these dtypes in float32.
    ops: prod
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.drifts.prod
    also:
      - {dtypes: float16, symptom: value, computes: opconform.reference.departures.prod_leaving_its_range}
      - {ops: cumulative_prod, symptom: value, computes: opconform.reference.departures.cumulative_prod_rounding_each_step}
      # Both gradients are made of running products, and that of cumulative_prod of a running sum too.
      - {ops: cumulative_prod, checks: gradients, symptom: gradient, computes: opconform.reference.departures.tensorflow.cumulative_prod_rounding_backwards}
      - {dtypes: float16, symptom: gradient, shape: long, max_of_terms: 0.1}
      - {dtypes: bfloat16, symptom: gradient, shape: long, max_of_terms: 0.4}
      - {dtypes: float16, symptom: gradient, shape: long, within: {expected: [1000, .inf]}, got: inf}
  cumsum-16-bit-accumulator:
    kind: bug
    reason: The running sum is rounded to 16 bits at each step, so one of ones stops at 2,048, or in bfloat16 at 256.
    source: (rule) The spec's bound assumes float32 intermediates. torch accumulates these dtypes in float32 or wider.
    ops: cumulative_sum
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.departures.cumulative_sum_rounding_each_step
    also:
      - {checks: gradients, symptom: gradient, computes: opconform.reference.departures.tensorflow.cumulative_sum_rounding_backwards}
      - {modes: compiled, symptom: value, max_of_terms: 0.03}
      - modes: compiled
        dtypes: float16
        symptom: value
        checks: values
        data_class: [cancelling, limits]
        got: [inf, nan]
  logcumsumexp-16-bit-accumulator:
    kind: bug
    reason: The running result is rounded to 16 bits at each step, and stops growing once a term adds under half an ulp.
    source: (rule) The spec's bound assumes float32 intermediates. torch accumulates these dtypes in float32 or wider.
    ops: logcumsumexp
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.drifts.logcumsumexp
    also:
      # The gradient is the exponential of two such results.
      - {symptom: gradient, computes: opconform.reference.departures.tensorflow.logcumsumexp_rounding_both_scans}
  logcumsumexp-drops-nan:
    kind: bug
    reason: A NaN is skipped or counted as its neighbour, so the result for [nan] is -inf.
    source: (rule) The docstring of tf.math.cumulative_logsumexp defines it as log(cumsum(exp(x))).
    ops: logcumsumexp
    symptom: value
    inputs: nan
    expected: nan
  logsumexp-float16-accumulator:
    kind: bug
    reason: The exponentials are summed in float16, where the sum stalls at 2,048 or overflows.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. JAX and torch accumulate float16 in float32, as TensorFlow
      does for bfloat16.
    ops: logsumexp
    dtypes: float16
    symptom: value
    shape: long
    max_absolute: 1.5
    also:
      - {symptom: value, shape_class: [equal-terms, network], got: inf}
      - {symptom: value, shape_class: equal-terms, max_absolute: 3.5}  # log(65,553 / 2,048)
  squares-in-float16:
    kind: bug
    reason: >-
      The squares are formed and summed in float16, where they overflow, underflow or stall, so the standard deviation
      and the norm of [300, -300] are infinite.
    source: (rule) The spec's bound assumes float32 intermediates. torch works these out in float32.
    ops: vector_norm
    dtypes: float16
    symptom: value
    computes: opconform.reference.drifts.vector_norm
    also:
      - {ops: var, symptom: value, computes: opconform.reference.drifts.var}
      - {ops: std, symptom: value, computes: opconform.reference.drifts.std}
      - {ops: [var, std], symptom: value, cases: "length-65553-*", got: [nan, zero]}  # the count overflows too
      - {ops: [std, vector_norm], symptom: gradient, inputs: huge, got: zero}
      - {ops: matrix_norm, symptom: value, args: {ord: [fro]}, computes: opconform.reference.drifts.frobenius_norm}
      - {ops: matrix_norm, symptom: gradient, args: {ord: [fro]}, inputs: huge, got: zero}
  var-rounds-its-mean-to-16-bits:
    kind: bug
    reason: The deviations are taken from a mean that is rounded to 16 bits, which inflates the variance of offset data.
    source: (rule) The spec's bound assumes float32 intermediates. torch and JAX keep the mean in float32.
    ops: [var, std]
    dtypes: [float16, bfloat16]
    symptom: value
    cases: ["*-offset", "*-far-below", "*-positive"]
    max_of_terms: 0.01
    also:
      - {ops: std, symptom: value, checks: values, data_class: [offset, far-below, positive], max_absolute: 3}
      - {ops: var, dtypes: bfloat16, symptom: value, within: {expected: [0, 0.02]}, max_absolute: 1.0e-3}  # a lane of near neighbours
  norm-keeps-complex-dtype:
    kind: convention
    reason: The norm of a complex tensor is complex, so it takes no real cotangent either.
    source: (documentation) The docstring of tf.norm says that the result has the tensor's type.
    ops: [vector_norm, matrix_norm]
    dtypes: complex
    symptom: dtype
    message: has dtype complex
    also:
      - checks: gradients
        symptom: unexpected-error
        message: [to be a float tensor but is a complex64 tensor, to be a double tensor but is a complex128 tensor]
  max-drops-nan-under-xla:
    kind: bug
    reason: Compiled by XLA, a maximum or minimum skips a NaN, so that of [4, nan, 1] is 4.
    source: (rule) The docstring of tf.reduce_max shows that it propagates NaN, as it does eagerly.
    ops: [max, min]
    dtypes: floating
    modes: compiled
    symptom: value
    inputs: nan
    expected: nan
    also:
      - {ops: [maximum, minimum, hypot, cumulative_max, cumulative_min], symptom: value, inputs: nan, expected: nan}
      - {ops: max_with_index, symptom: value, inputs: nan, computes: opconform.reference.departures.extremes.max_with_index_skipping_nan}
      - {ops: min_with_index, symptom: value, inputs: nan, computes: opconform.reference.departures.extremes.min_with_index_skipping_nan}
      - {ops: embedding_bag, symptom: value, args: {mode: max}, inputs: nan, expected: nan}
      - {ops: matrix_norm, symptom: value, args: {ord: [1, -1, inf, -inf]}, inputs: nan, expected: nan}
      - {ops: cdist, symptom: value, args: {p: [inf]}, expected: nan}
      - {ops: vector_norm, symptom: value, args: {ord: [inf, -inf]}, expected: nan}
  argmax-starts-from-the-lowest-finite-number:
    kind: bug
    reason: The search starts at index 0 with the lowest finite number, so argmax([-inf, that number]) is 0. argmin mirrors it.
    source: (rule) The Array API asks for the index of the largest element, which NumPy, torch and JAX give.
    ops: [argmax, argmin]
    dtypes: floating
    symptom: value
    data_class: inf-pairs
    inputs: limit
    got: zero
