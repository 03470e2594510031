entries:
  sum-keeps-narrow-integers:
    kind: convention
    reason: Only bool and int32 are summed in int64; other integers keep their dtype, and wrap.
    source: (documentation) The docstring of paddle.sum gives int64 for bool and int32, and otherwise the dtype of x.
    ops: sum
    dtypes: [int8, int16, uint8]
    symptom: dtype
    message: [has dtype int8, has dtype int16, has dtype uint8]
  cumsum-unsigned-in-int64:
    kind: bug
    reason: uint8 is summed in int64, since Paddle has no uint64.
    source: >-
      (rule) The Array API sums unsigned integers in an unsigned dtype, and the docstring of paddle.cumsum gives int64 only
      for signed ones.
    ops: cumulative_sum
    dtypes: uint8
    symptom: dtype
    message: has dtype int64
  prod-keeps-int32:
    kind: convention
    reason: int32 is multiplied in int32, and wraps.
    source: >-
      (documentation) The docstring of paddle.prod gives the output the dtype of x, and that of paddle.cumprod offers
      `dtype` to prevent the overflow.
    ops: [prod, cumulative_prod]
    dtypes: int32
    symptom: dtype
    message: has dtype int32
  prod-gradient-divides-by-zero:
    kind: bug
    reason: The gradient is the product divided by each factor, so that of [2, 0, 5] is [0, nan, 0].
    source: (rule) It is the product of the other factors, [0, 10, 0].
    ops: prod
    symptom: gradient
    inputs: zero
    got: nan
  logcumsumexp-drops-nan:
    kind: bug
    reason: A NaN is skipped or counted as its neighbour.
    source: (rule) The docstring of paddle.logcumsumexp defines it as the logarithm of a sum of exponentials.
    ops: logcumsumexp
    symptom: value
    inputs: nan
    expected: nan
  logsumexp-of-infinities:
    kind: bug
    reason: An infinite maximum is subtracted from itself, so the result for [-inf] or [inf, 1] is NaN.
    source: (rule) The docstrings of paddle.logsumexp and paddle.logcumsumexp define them as the logarithm of a sum of exponentials.
    ops: [logsumexp, logcumsumexp]
    symptom: value
    inputs: inf
    expected: inf
    got: nan
  logcumsumexp-starts-from-the-lowest-number:
    kind: bug
    reason: The running result starts from the lowest finite number, which it then gives for a leading -inf.
    source: (rule) The docstring of paddle.logcumsumexp says that the first element of the result is that of the input.
    ops: logcumsumexp
    symptom: value
    inputs: inf
    expected: inf
    got: limit
  logsumexp-up-to-rank-4:
    kind: convention
    reason: A tensor of rank 5 or more is refused.
    source: (documentation) The docstring of paddle.logsumexp takes no more than 4 dimensions.
    ops: logsumexp
    symptom: unexpected-error
    rank: [5, 9]
    message: should be less or equal than 4
  var-divides-by-zero-freedom:
    kind: bug
    reason: With no degree of freedom left the sum of squares is divided by zero, which gives infinity. Paddle warns.
    source: (rule) The Array API's var is NaN there, and the docstring of paddle.var is silent.
    ops: var
    symptom: value
    cases: no-degree-of-freedom*
    expected: nan
    got: inf
  infinity-norm-drops-nan:
    kind: bug
    reason: The largest or smallest magnitude skips a NaN.
    source: (rule) The Array API defines these norms as max(abs(x)) and min(abs(x)), which propagate NaN, as paddle.max does.
    ops: vector_norm
    symptom: value
    args: {ord: [inf, -inf]}
    inputs: nan
    expected: nan
  norm-exponent-in-float32:
    kind: bug
    reason: The root's exponent 1/p is rounded to float32, so a float64 3-norm has seven right digits.
    source: (rule) The spec bounds the error by the precision of the dtype of x.
    ops: vector_norm
    dtypes: [float64, complex128]
    symptom: precision
    args: {ord: 3}
    max_of_terms: 1e-5
    also:
      - {symptom: gradient, args: {ord: 3}, max_absolute: 1e-5}
      - {ops: normalize, symptom: precision, args: {p: 3}, max_of_terms: 1e-5}
      - {ops: normalize, symptom: gradient, args: {p: 3}, max_of_terms: 1e-5}
  max-gradient-garbage-from-rank-5:
    kind: bug
    reason: From rank 5 on, the gradient of a maximum or minimum over several axes is misplaced or uninitialised memory.
    source: (rule) The docstring of paddle.max sends the gradient to the largest elements, as happens up to rank 4.
    ops: [max, min]
    symptom: gradient
    rank: [5, 9]
    args: {axis: [[0, -1], [-1, -2], [1, 0], [0, 1, 2, 3, 4], [0, 1, 2, 3, 4, 5]]}
  var-of-rank-0-is-always-zero:
    kind: bug
    reason: Without a correction the variance of a tensor of rank 0 is 0, even if it is NaN or infinite.
    source: (rule) The Array API's var and std propagate NaN.
    ops: [var, std]
    symptom: value
    rank: [0, 0]
    expected: nan
    got: zero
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
    also:  # on the CPU these take the element at that index
      - {ops: [max_with_index, min_with_index], symptom: value, data_class: inf-pairs, message: out0, expected: limit, got: inf}
      - {ops: [max_with_index, min_with_index], symptom: value, data_class: inf-pairs, message: out1, inputs: limit, got: zero}
  max-with-index-drops-nan:
    kind: bug
    reason: On the CPU the index is that of paddle.argmax, which skips a NaN, and the value is the element there.
    source: (rule) The spec propagates NaN, as paddle.max does, and torch.max, which paddle.compat.max follows.
    ops: [max_with_index, min_with_index]
    symptom: value
    expected: nan
    also:
      - {symptom: value, message: out1, computes: opconform.reference.departures.extremes.max_with_index_skipping_nan, ops: max_with_index}
      - {symptom: value, message: out1, computes: opconform.reference.departures.extremes.min_with_index_skipping_nan, ops: min_with_index}
  max-with-index-of-rank-0-takes-any-axis:
    kind: bug
    reason: For a tensor of rank 0, the axis is never read.
    source: (rule) The docstring of paddle.compat.max asks for an axis in the range of the tensor's rank.
    ops: [max_with_index, min_with_index]
    symptom: missing-error
    message: a tensor of rank 0 has no axis
