entries:
  max-drops-nan-when-long:
    kind: bug
    reason: From 4,096 elements on a NaN is skipped, so the maximum of ones with one NaN is 1.
    source: (rule) The Array API's max and min propagate NaN, as JAX does on shorter tensors.
    ops: [max, min]
    dtypes: floating
    symptom: value
    shape: long
    expected: nan
    also:
      - {ops: adaptive_max_pool2d, symptom: value, shape: long, expected: nan}
      - {ops: normalize, symptom: value, lengths: {x: [[4096, 262144], null]}, expected: nan}  # of each norm and eps
      - {ops: embedding_bag, symptom: value, args: {mode: max}, lengths: {indices: [[17, 100000]]}, expected: nan}
      - {ops: vector_norm, dtypes: [floating, complex], symptom: value, args: {ord: [inf, -inf]}, shape: long, expected: nan}
  cumsum-keeps-integer-dtype:
    kind: convention
    reason: Integers are summed and multiplied in their own dtype, and wrap.
    source: (documentation) The docstrings of jnp.cumsum and jnp.cumprod say that the output dtype matches the input's.
    ops: [cumulative_sum, cumulative_prod]
    dtypes: [int8, int16, int32, uint8, uint16, uint32]
    symptom: dtype
    message: [has dtype int8, has dtype int16, has dtype int32, has dtype uint8, has dtype uint16, has dtype uint32]
  cumsum-16-bit-accumulator:
    kind: bug
    reason: Partial sums are rounded to 16 bits, so a running sum that cancels loses all its digits.
    source: (rule) The spec's bound assumes float32 intermediates. jnp.sum and torch.cumsum accumulate these dtypes in float32 or wider.
    ops: cumulative_sum
    dtypes: [float16, bfloat16]
    symptom: value
    max_of_terms: 0.04
    also:
      - {dtypes: float16, symptom: value, checks: values, data_class: [cancelling, limits], got: [inf, nan]}
      - {checks: gradients, symptom: gradient, shape: long, max_of_terms: 0.008}  # the backward pass is a running sum too
  cumprod-16-bit-accumulator:
    kind: bug
    reason: >-
      Partial products are rounded to 16 bits, so one of 4,127 factors near 1 is off by a sixth, and one in float16
      overflows or underflows on the way to an ordinary result.
    source: (rule) The spec's bound assumes float32 intermediates. jnp.prod and torch.cumprod accumulate these dtypes in float32 or wider.
    ops: cumulative_prod
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.drifts.cumulative_prod
    also:
      - {symptom: value, computes: opconform.reference.departures.jax.cumulative_prod_in_blocks}
      - {checks: gradients, dtypes: bfloat16, symptom: gradient, shape: long, max_of_terms: 0.25}
      - {checks: gradients, dtypes: float16, symptom: gradient, shape: long, message: the scale of, max_of_terms: 0.03}
      - {checks: gradients, dtypes: float16, symptom: gradient, shape: long, got: [inf, nan],
         computes: opconform.reference.departures.jax.cumulative_prod_by_runs}
  logcumsumexp-16-bit-accumulator:
    kind: bug
    reason: Partial results are rounded to 16 bits, so a result near zero loses most of its digits.
    source: (rule) The spec's bound assumes float32 intermediates. torch accumulates these dtypes in float32 or wider.
    ops: logcumsumexp
    dtypes: [float16, bfloat16]
    symptom: value
    max_of_terms: 0.03
  any-all-ignore-the-imaginary-part:
    kind: bug
    reason: A complex element counts as true only if its real part is nonzero, so jnp.any of [1j] is False.
    source: (rule) The Array API's any and all take a complex number as true if either part is nonzero.
    ops: any
    dtypes: complex
    symptom: value
    computes: opconform.reference.departures.any_of_the_real_part
    also:
      - {ops: all, symptom: value, computes: opconform.reference.departures.all_of_the_real_part}
  squares-overflow-float16:
    kind: bug
    reason: The variance, or the sum of powers, is rounded to float16 before its root, so that of [300, -300] is infinite.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch keeps it in float32, and the result is far inside the
      range of float16.
    ops: [std, vector_norm, matrix_norm]
    dtypes: float16
    symptom: value
    got: inf
    also:
      - {ops: vector_norm, symptom: value, data_class: finite-pairs, within: {expected: [0, 0.004]}, got: zero}  # or underflows
      - {checks: [gradients, jvp], symptom: gradient, inputs: huge, got: zero}  # it is divided by that infinity
      - {ops: normalize, symptom: value, computes: opconform.reference.drifts.normalize}
      - {ops: cosine_similarity, symptom: value, computes: opconform.reference.drifts.cosine_similarity}
      - {ops: [normalize, cosine_similarity], symptom: gradient, data_class: [huge, far-apart], got: zero}
  logsumexp-sum-overflows-float16:
    kind: bug
    reason: The sum of the exponentials is rounded to float16 before its logarithm is taken, so 65,553 ones give inf, not 12.09.
    source: (rule) The spec's bound assumes float32 intermediates. The result is far inside the range of float16.
    ops: logsumexp
    dtypes: float16
    symptom: value
    shape_class: [equal-terms, network]
    got: inf

  root-of-a-norm-has-a-16-bit-exponent:
    kind: bug
    reason: The exponent 1/p is rounded to the dtype, so in bfloat16 a 3-norm is off by 0.2% for each unit of its logarithm.
    source: (rule) The spec's bound lets that exponent be rounded in float32.
    ops: normalize
    dtypes: bfloat16
    symptom: value
    args: {p: 3}
    max_of_terms: 0.07

  batch-mean-overflows-in-its-sum:
    kind: bug
    reason: JAX has no kl_div. Composed, its sum is rounded to float16 before the batch divides it, and overflows where the result would not.
    source: (rule) No step may leave the dtype's range where the result does not.
    ops: kl_div
    dtypes: float16
    symptom: value
    args: {reduction: batchmean}
    shape: long
    got: inf
