entries:
  index-dtype-unchecked-on-zero-size:
    kind: bug
    reason: The kernel returns early from a zero-size tensor, before it checks that the indices are integers.
    source: (rule) The docstring of paddle.index_select says that the indices must be int32 or int64.
    ops: [take, gather_nd, index_put, index_add]
    symptom: missing-error
    broken: [indices-of-float-dtype, indices-dtype]
    shape: zero-size
  scatter-amax-gradient-counts-the-excluded-self:
    kind: bug
    reason: >-
      Without include_self, an old value that equals the result still takes a share of the gradient, which is then lost.
      One update of 2 onto an old 2 gets 0.5.
    source: (rule) The result does not depend on the old value, so the update's gradient is 1.
    ops: scatter_reduce
    symptom: gradient
    message: grad updates
    args: {reduce: [amax, amin], include_self: false}
    computes: opconform.reference.departures.extremes.scatter_sharing_with_the_excluded_self
  scatter-amax-drops-nan:
    kind: bug
    reason: An update that is NaN is skipped, though an old value that is NaN stays.
    source: (rule) The spec propagates NaN. paddle.max and torch's scatter_reduce propagate NaN.
    ops: scatter_reduce
    symptom: value
    args: {reduce: [amax, amin]}
    inputs: nan
    expected: nan
  scatter-prod-gradient-divides-by-zero:
    kind: bug
    reason: The gradient is the product divided by each factor, and so NaN for a factor of zero.
    source: (rule) It is the product of the other factors.
    ops: scatter_reduce
    symptom: gradient
    args: {reduce: prod}
    inputs: zero
    got: nan
  take-along-axis-float-indices-give-garbage:
    kind: bug
    reason: >-
      With indices of any dtype but int32 and int64 the kernel does nothing, and uninitialised memory is returned.
      searchsorted reads its sorter with that kernel.
    source: (rule) The docstring of paddle.take_along_axis says that the indices must be int32 or int64.
    ops: take_along_axis
    symptom: missing-error
    broken: [indices-of-float-dtype, indices-dtype]
    also:
      - {ops: searchsorted, symptom: missing-error, broken: [sorter-of-float-dtype, sorter-dtype]}
      - ops: [take_along_axis, searchsorted]
        symptom: [value, gradient]
        indices: [int8, int16, uint8, uint16, uint32, uint64, negative-int8, negative-int16]
  index-put-takes-too-many-coordinates:
    kind: bug
    reason: Two index tensors are accepted for a vector. At rank 0 the process dies.
    source: (rule) The spec refuses the call. Paddle's own indexing, like NumPy's, refuses more indices than axes.
    ops: index_put
    symptom: missing-error
    message: there are more coordinates than axes
    also:
      - {checks: errors, symptom: crash, broken: x-rank, rank: [0, 0]}
  one-hot-in-float32:
    kind: convention
    reason: The result is float32.
    source: (documentation) The docstring of paddle.nn.functional.one_hot says that it returns float32.
    ops: one_hot
    symptom: dtype
    message: has dtype float32
  one-hot-negative-classes-on-zero-size:
    kind: bug
    reason: For zero-size indices the number of classes is not checked, and the result has the shape [0, -2].
    source: (rule) No tensor has a negative length, and with one index the same call raises.
    ops: one_hot
    symptom: missing-error
    message: a length is negative
    shape: zero-size
  as-strided-gradient-is-overwritten:
    kind: bug
    reason: Where results overlap, their gradients are written over each other and not added up.
    source: (rule) An element that is read twice has the sum of both gradients.
    ops: as_strided
    symptom: gradient
    computes: opconform.reference.departures.copies.as_strided_overwriting_its_gradient
  full-like-through-float64:
    kind: bug
    reason: The value is passed as a double, so an int64 above 2^53 is rounded.
    source: (rule) The docstring of paddle.full_like fills the result with the value, which its dtype holds.
    ops: fill
    dtypes: int64
    symptom: value
    within: {value: [9007199254740992, .inf]}
  fill-refuses-nan:
    kind: bug
    reason: Tensor.fill_ raises for a value of NaN.
    source: (rule) Its docstring takes any float, and paddle.full_like takes NaN.
    ops: fill
    symptom: unexpected-error
    message: fill value should not be NaN
  updates-of-nothing-skip-their-checks:
    kind: bug
    reason: If one of the tensors is empty, the call returns before it has checked its axis, its bounds and its shapes.
    source: (rule) The spec refuses the call, and Paddle refuses the like call with elements.
    ops: [index_add, select_scatter, slice_scatter]
    symptom: missing-error
    shape: zero-size
    message: [has no axis, each index needs a slice, the index is out of range, the step is zero, the shape of the slice]
  masked-scatter-takes-one-element-too-few:
    kind: bug
    reason: The check compares the last index with the size of the source, so a source that is one short is read past its end.
    source: (rule) The docstring of paddle.masked_scatter asks for at least as many elements as the mask has ones.
    ops: masked_scatter
    symptom: missing-error
    message: the source has too few elements
  masked-scatter-in-place-refuses-an-empty-tensor:
    kind: bug
    reason: Its check reads the last element of a running sum of the mask, which has none.
    source: (rule) paddle.masked_scatter takes the same call.
    ops: masked_scatter
    symptom: unexpected-error
    shape: zero-size
    message: The starting index -1 of slice is out of bounds
  index-add-gradient-of-nothing-needs-that-of-x:
    kind: bug
    reason: For an empty result the backward kernel writes the gradient of x, even where none was asked for.
    source: (rule) The gradient of an empty tensor is empty, and with elements the same call works.
    ops: [segment_sum, index_add]
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: Required tensor shall not be nullptr
  slice-scatter-refuses-an-empty-slice:
    kind: bug
    reason: A source with no elements is broadcast to a length of 1, which fails, even though the slice is empty too.
    source: (rule) The spec admits the call, whose result is a copy of x.
    ops: slice_scatter
    symptom: unexpected-error
    shape: zero-size
    message: The value (0) of the non-singleton dimension does not match
  index-add-takes-spare-slices:
    kind: bug
    reason: The source's length along the axis is not compared with the number of indices, so it may be longer.
    source: (rule) The spec refuses the call, and so does torch.index_add.
    ops: index_add
    symptom: missing-error
    broken: ["*-length", x-rank, axis-*]
    message: each index needs a slice
  select-scatter-clips-its-index:
    kind: bug
    reason: The index becomes a slice of length 1, whose bounds are clipped, so one out of range is accepted.
    source: (rule) The spec refuses the call, and so does Paddle's own indexing.
    ops: select_scatter
    symptom: missing-error
    broken: [index-*, x-length]
    message: the index is out of range
