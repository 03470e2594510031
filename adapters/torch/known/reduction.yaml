entries:
  sum-unsigned-in-int64:
    kind: bug
    reason: Every integer dtype is summed and multiplied in int64, where the Array API asks for uint64 for the unsigned ones.
    source: >-
      (rule) The Array API sums unsigned integers in an unsigned dtype. The docstring of torch.sum says only that int32 may
      become int64.
    ops: [sum, prod, cumulative_sum, cumulative_prod, trace]
    dtypes: unsigned
    symptom: dtype
    message: has dtype int64
  prod-16-bit-accumulator:
    kind: bug
    reason: Partial products are rounded to 16 bits, so a product of 4,127 factors near 1 is off by a tenth, or overflows.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch.sum and torch.cumprod accumulate these dtypes in
      float32; the last element of cumprod is right.
    ops: prod
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.drifts.prod
    also:
      - {dtypes: float16, symptom: value, computes: opconform.reference.departures.prod_leaving_its_range}
      # The gradient is the result over x.
      - {dtypes: float16, checks: gradients, symptom: gradient, shape: long, within: {expected: [1000, .inf]}, got: inf}
      - {dtypes: float16, checks: gradients, symptom: gradient, shape_class: long-axis, max_of_terms: 0.06}
      - {dtypes: bfloat16, checks: gradients, symptom: gradient, shape_class: long-axis, max_of_terms: 0.4}
      - {dtypes: float16, checks: gradients, symptom: gradient, case_source: [searched, saved], shape: long, max_of_terms: 0.06}
      - {dtypes: bfloat16, checks: gradients, symptom: gradient, case_source: [searched, saved], shape: long, max_of_terms: 0.4}
  sum-rounds-each-thread-to-16-bits:
    kind: bug
    reason: >-
      Where a sum is split among threads, each part is rounded to 16 bits, so in float16 the sum of 2^17 ones and as
      many minus ones is NaN on two threads, and 0 on one.
    source: (report) https://github.com/pytorch/pytorch/pull/60387 says that the partial sums of several threads are cut to 16 bits.
    ops: [sum, nansum]
    dtypes: [float16, bfloat16]
    devices: cpu
    symptom: value
    cases: "*-65553-cancelling"
    max_absolute: 48  # half an ulp of the largest float16, for each of three parts
    also:
      - {dtypes: bfloat16, symptom: value, cases: "*-65553-cancelling", max_absolute: 512}
      - {symptom: value, cases: "*-65553-*integers*", max_ulp: 2}
      - {dtypes: bfloat16, symptom: value, cases: "*-65553-*integers*", max_absolute: 4}
      - {dtypes: float16, symptom: value, cases: "*-65553-cancelling", got: nan}
      - {ops: conv_transpose3d, dtypes: bfloat16, checks: gradients, symptom: gradient, message: grad bias,
         shape_class: long-backward-sum, max_of_terms: 0.004}  # half an ulp of each part
      # A scalar's gradient. Only these ops get so long a sum, where the data leaves their shorter ones without a bound.
      - {ops: [pow, xlogy, divide, fmod, remainder, hypot, addcdiv], dtypes: float16, checks: gradients, symptom: gradient,
         cases: "summed-wider-rows-*-cotangent-cancelling", got: nan}
      - {ops: [pow, xlogy, divide, fmod, remainder, hypot, addcdiv], dtypes: bfloat16, checks: gradients, symptom: gradient,
         cases: "summed-wider-rows-*-cotangent-cancelling", max_of_terms: 0.004}
  any-all-keep-uint8:
    kind: convention
    reason: The result for uint8 is uint8, not bool.
    source: (documentation) The docstrings of torch.any and torch.all say that the output for uint8 is uint8.
    ops: [any, all]
    dtypes: uint8
    symptom: dtype
    message: has dtype uint8
  var-divides-by-zero-freedom:
    kind: convention
    reason: With no degree of freedom left the sum of squares is divided by zero, which gives infinity and not NaN.
    source: (documentation) The docstrings of torch.var and torch.std divide by max(0, N - correction).
    ops: [var, std]
    symptom: value
    cases: no-degree-of-freedom*
    expected: nan
    got: inf
  logsumexp-sum-overflows-float16:
    kind: bug
    reason: The sum of the exponentials is rounded to float16 before its logarithm is taken, so 65,553 ones give inf, not 12.09.
    source: (rule) The spec's bound assumes float32 intermediates. The result is far inside the range of float16.
    ops: logsumexp
    dtypes: float16
    symptom: value
    shape_class: [equal-terms, network]
    got: inf
  nansum-rounds-each-row-to-16-bits:
    kind: bug
    reason: Where the terms do not lie in one run of memory, the sum so far is rounded to 16 bits after each row.
    source: (rule) The spec's bound assumes float32 intermediates, and torch.sum is right on the same calls.
    ops: nansum
    dtypes: bfloat16
    symptom: value
    args: {dtype: [null]}
    max_of_terms: 0.004
    also:
      - {dtypes: float16, symptom: value, args: {dtype: [null]}, max_of_terms: 0.0005}
  cummax-of-nothing-skips-its-checks:
    kind: bug
    reason: An empty tensor is returned before the axis is looked at.
    source: (rule) The spec refuses the call, and torch refuses the same axis for a tensor with elements.
    ops: [cumulative_max, cumulative_min]
    symptom: missing-error
    shape: zero-size
    message: has no axis
