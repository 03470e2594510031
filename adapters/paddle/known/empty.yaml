# Zero-size tensors: checks that are skipped, and valid calls that go wrong.
entries:
  empty-batches-are-not-compared:
    kind: bug
    reason: Where an operand is empty, the batch axes are not checked to broadcast.
    source: (rule) The spec refuses the call. With elements Paddle refuses batches that differ.
    ops: [matmul, cdist, solve, scaled_dot_product_attention]
    symptom: missing-error
    shape: zero-size
    message: do not broadcast
  empty-matrices-need-not-be-square:
    kind: bug
    reason: An empty tensor is not checked to hold square matrices.
    source: (rule) The Array API's inv and det take square matrices, and with elements the same call raises.
    ops: [inv, det]
    symptom: missing-error
    shape: zero-size
    message: the matrices must be square
  solve-of-nothing-ignores-the-rows-of-b:
    kind: bug
    reason: Where a or b is empty, the rows of b are not compared with the order of a.
    source: (rule) The spec refuses the call. With elements the same call raises.
    ops: solve
    symptom: missing-error
    shape: zero-size
    message: b must have as many rows as a
  index-put-of-nothing-ignores-the-values:
    kind: bug
    reason: Where x or the indices are empty, the shape of the values is not checked.
    source: (rule) The spec refuses the call. With elements the same call raises.
    ops: index_put
    symptom: missing-error
    shape: zero-size
    message: each place needs a value
  cross-entropy-of-no-classes-takes-any-target:
    kind: bug
    reason: With no classes the targets are not checked.
    source: (rule) The spec refuses the call. With any classes a target that is none of them raises.
    ops: cross_entropy
    symptom: missing-error
    shape: zero-size
    broken: logits-empty
    message: a target is no class
  pad-invents-elements-for-an-empty-axis:
    kind: bug
    reason: An empty x is padded in the modes that copy from it, though there is nothing to copy.
    source: (rule) The spec refuses the call, as NumPy does.
    ops: pad
    symptom: missing-error
    shape: zero-size
    message: an empty axis has no elements to pad with
  conv-transpose-of-nothing-has-negative-lengths:
    kind: bug
    reason: For an empty x the lengths of the result are not checked, so negative groups or too much padding make them negative.
    source: (rule) No tensor has a negative length.
    ops: conv_transpose?d
    checks: errors
    symptom: missing-error
    shape: zero-size
    broken: groups-negative
    message: the channels do not match
    also:
      - {symptom: shape, shape: zero-size, message: negative length}
  conv-of-no-channels-has-no-filters:
    kind: bug
    reason: Where x has no channels, the result has none either, whatever the number of filters.
    source: (rule) The result has a channel for each filter. A sum of no products is 0, to which the bias is added.
    ops: conv?d
    symptom: shape
    shape: zero-size
    cases: ["x-empty=axis-1,*", "weight-empty=axis-1,*"]
    also:
      - {symptom: unexpected-error, shape: zero-size, args: {bias: given}, message: "Received [0] in X is not equal to"}
  conv-refuses-no-filters:
    kind: bug
    reason: A weight with no filters is refused, though an empty batch is taken.
    source: (rule) The spec admits the call, whose result has no channels.
    ops: conv?d
    symptom: unexpected-error
    shape: zero-size
    message: the size of filter at axis 0 should be greater than 0
  group-norm-refuses-no-channels:
    kind: bug
    reason: There may be no more groups than channels, so a tensor with no channels is refused.
    source: (rule) The spec admits the call, since any number of groups divides 0, and Paddle takes other empty axes.
    ops: group_norm
    symptom: unexpected-error
    shape: zero-size
    message: channels is [0]
  fold-of-no-channels-fails:
    kind: bug
    reason: With no channels the kernel does not return early, and fails an internal check of a tensor's memory.
    source: (rule) The spec admits the call, whose result is empty.
    ops: fold
    symptom: unexpected-error
    shape: zero-size
    message: Tensor's dimension is out of bound
  prelu-refuses-no-channels:
    kind: bug
    reason: A weight of no elements is taken for one that all channels share, and is then refused for its size.
    source: (rule) The docstring of paddle.nn.functional.prelu gives the weight one element, or one for each channel.
    ops: prelu
    symptom: unexpected-error
    lengths: {weight: [0]}
    message: size of weight Alpha must be one
