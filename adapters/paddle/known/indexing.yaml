entries:
  index-dtype-unchecked-on-zero-size:
    kind: bug
    reason: The kernel returns early from a zero-size tensor, before it checks that the indices are integers.
    source: The docstring of paddle.index_select says that the indices must be int32 or int64.
    ops: take
    symptom: missing-error
    cases: indices-of-float-dtype-on-zero-size*
  scatter-amax-gradient-counts-the-excluded-self:
    kind: bug
    reason: >-
      Without include_self, an old value that equals the result still takes a share of the gradient, which is then lost.
      One update of 2 onto an old 2 gets 0.5.
    source: The result does not depend on the old value, so the update's gradient is 1.
    ops: scatter_reduce
    symptom: gradient
    message: grad updates
    args: {reduce: [amax, amin], include_self: false}
    cases: ["*-ties", "*-with-zeros"]
    max_of_terms: 0.5
  scatter-amax-drops-nan:
    kind: bug
    reason: An update that is NaN is skipped, though an old value that is NaN stays.
    source: paddle.max and torch's scatter_reduce propagate NaN.
    ops: scatter_reduce
    symptom: value
    args: {reduce: [amax, amin]}
    inputs: nan
    expected: nan
  scatter-prod-gradient-divides-by-zero:
    kind: bug
    reason: The gradient is the product divided by each factor, and so NaN for a factor of zero.
    source: It is the product of the other factors.
    ops: scatter_reduce
    symptom: gradient
    args: {reduce: prod}
    inputs: zero
    got: nan
  take-along-axis-float-indices-give-garbage:
    kind: bug
    reason: With float indices the kernel does nothing, and uninitialised memory is returned.
    source: The docstring of paddle.take_along_axis says that the indices must be int32 or int64.
    ops: take_along_axis
    symptom: missing-error
    cases: indices-of-float-dtype-on-*
  index-put-takes-too-many-coordinates:
    kind: bug
    reason: Two index tensors are accepted for a vector.
    source: Paddle's own indexing, like NumPy's, refuses more indices than axes.
    ops: index_put
    symptom: missing-error
    cases: more-coordinates-than-axes
  one-hot-in-float32:
    kind: convention
    reason: The result is float32.
    source: The docstring of paddle.nn.functional.one_hot.
    ops: one_hot
    symptom: dtype
    message: has dtype float32
  one-hot-negative-classes-on-zero-size:
    kind: bug
    reason: For zero-size indices the number of classes is not checked, and the result has the shape [0, -2].
    source: No tensor has a negative length, and with one index the same call raises.
    ops: one_hot
    symptom: missing-error
    cases: classes-negative-on-zero-size*
