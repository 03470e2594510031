# Invalid calls that return, and huge numbers that give a wrong result.
entries:
  integers-are-cut-to-32-bits:
    kind: bug
    reason: An axis or a count is cut to 32 bits before it is checked, so an axis of 2^32 is axis 0, and a k of 2^32 + 2 is 2.
    source: (rule) The number is out of range. Paddle refuses it in other ops, such as paddle.tril ("exceeds int32 range").
    ops: [cumulative_sum, split, squeeze]
    checks: errors
    symptom: missing-error
    broken: [axis-huge, axis-overflow]
    message: has no axis
    also:
      - {ops: top_k, symptom: missing-error, broken: k-huge, message: k must lie between}
      - {ops: multinomial, symptom: missing-error, broken: num_samples-huge, message: fewer places than samples}
      - {ops: linspace, symptom: missing-error, broken: num-huge, message: a length is negative}
      - {ops: one_hot, symptom: shape, broken: classes-huge, message: negative length}
  rounding-up-by-a-huge-step-wraps:
    kind: bug
    reason: The number of steps is (length + step - 1) / step, whose sum wraps for a step of 2^63 - 1. The result is then empty.
    source: (rule) A step that is longer than the axis takes one element or window, as smaller such steps do.
    ops: [max_pool?d, avg_pool?d]
    checks: errors
    symptom: shape
    args: {padding: same}
    cases: ["stride-*2^63-1-on-*"]
    also:
      - {ops: slice, symptom: shape, cases: ["slices-*2^63-1-on-*"]}
  max-pool-takes-negative-sizes:
    kind: bug
    reason: The signs of the kernel size and the stride are not checked, so a kernel of -1 gives a result.
    source: (rule) A window has a positive size and stride, and Paddle's average pooling refuses the same call.
    ops: max_pool?d
    symptom: missing-error
    broken: ["*-negative", "*-huge", "*-overflow"]
    message: sizes, strides and dilations must be positive
  attention-broadcasts-one-key-over-the-mask:
    kind: bug
    reason: Keys are not counted against values, so a mask can broadcast the scores of one key to as many as there are values.
    source: (rule) The spec refuses the call. Each key needs a value, and with two keys or more the same call raises.
    ops: scaled_dot_product_attention
    symptom: missing-error
    message: each key needs a value
    args: {mask: given}
    lengths: {key: [null, null, 1, null]}
  embedding-checks-padding-idx-too-late:
    kind: bug
    reason: >-
      The number of rows is added to a negative padding_idx before its range is checked, so -4 passes for three rows. With
      no rows it is not checked at all.
    source: (rule) The docstring of paddle.nn.functional.embedding asks for the interval [-weight.shape[0], weight.shape[0]).
    ops: embedding
    symptom: missing-error
    message: padding_idx must name a row
    cases: ["padding_idx-past-the-limit=low-*", "weight-empty=*"]
  det-takes-a-vector:
    kind: bug
    reason: The rank is not checked, and a vector gives an empty result.
    source: (rule) The Array API's det takes square matrices.
    ops: det
    symptom: missing-error
    rank: [1, 1]
    message: the matrices must be square
  einsum-broadcasts-a-diagonal:
    kind: bug
    reason: An axis of length 1 is broadcast even against another of the same operand, so "ii->i" takes a matrix of shape [1, 2].
    source: (rule) The spec refuses the call. Such a matrix has no diagonal of two elements.
    ops: einsum
    symptom: missing-error
    cases: ["operands-length=*-to-1-on-*"]
    message: the axes of a diagonal differ
  solve-ignores-the-length-of-a-vector:
    kind: bug
    reason: The length of a vector b is not compared with the order of a, and the surplus of the result is uninitialised memory.
    source: (rule) The spec refuses the call. With b as a matrix of one column the same call raises.
    ops: solve
    symptom: missing-error
    lengths: {b: [null]}
    message: b must have as many rows as a
  cross-entropy-takes-targets-of-floats:
    kind: bug
    reason: Hard labels are not checked to be integers, and 1.5 is taken for a class.
    source: (rule) The spec refuses the call. A class is an integer, unless soft_label is set.
    ops: cross_entropy
    symptom: missing-error
    message: targets must be integers
  nll-loss-ignores-surplus-targets:
    kind: bug
    reason: For scores of rank 2 the rank of the targets is not checked, so they may have a second axis.
    source: (rule) The spec refuses the call. Each sample has one target.
    ops: nll_loss
    symptom: missing-error
    broken: target-rank
    rank: [2, 2]
    message: one target for each sample
  grid-sample-takes-a-flat-grid-for-a-volume:
    kind: bug
    reason: The ranks of x and the grid are not compared, so a volume is sampled with a grid of two coordinates.
    source: (rule) The spec refuses the call. A point of a volume has three coordinates.
    ops: grid_sample
    symptom: missing-error
    rank: [5, 5]
    message: grid must be
  zeropad2d-takes-an-odd-number-of-pads:
    kind: bug
    reason: The list is filled up with zeros, or cut, to two pads for each axis, so its length is never checked.
    source: (rule) The docstring of paddle.nn.functional.zeropad2d gives the padding as left, right, top and bottom.
    ops: zeropad2d
    symptom: missing-error
    message: the padding must come in pairs
  searchsorted-takes-a-sorter-of-any-length:
    kind: bug
    reason: The sorter goes to take_along_axis, and its length is never compared with that of the sequence.
    source: (rule) The docstring of paddle.searchsorted asks for a sorter "matching the shape" of the sequence.
    ops: searchsorted
    symptom: missing-error
    broken: ["*-length", "*-empty"]
    message: the sorter needs an index for each element
  repeat-refuses-one-count-in-a-tensor:
    kind: bug
    reason: A tensor of one count is refused for an axis of any other length.
    source: (rule) The docstring of paddle.repeat_interleave says that "repeats is broadcasted to fit the shape of the given axis".
    ops: repeat
    symptom: unexpected-error
    message: "must be the same as length of Input(X) in axis. But received: [1],"
