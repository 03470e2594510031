entries:
  concat-skips-empty-vectors:
    kind: convention
    reason: A tensor of shape (0,) is left out, whatever the axis and the other tensors' shapes.
    source: (documentation) The docstring of torch.cat lets any of the tensors "be a 1-D empty tensor with size (0,)".
    ops: concat
    symptom: missing-error
    shape: zero-size
    rank: [1, 1]
  matrix-transpose-of-rank-0:
    kind: bug
    reason: Tensor.mT returns a tensor of rank 0 as it is, though it refuses a vector.
    source: (rule) The Array API's matrix_transpose takes a tensor of the shape (..., M, N).
    ops: matrix_transpose
    symptom: missing-error
    shape: rank-0
  roll-of-nothing-skips-its-checks:
    kind: bug
    reason: An empty tensor is returned before the axis is looked at.
    source: (rule) The Array API's roll takes an axis of x, and torch refuses the same axis for a tensor with elements.
    ops: roll
    symptom: missing-error
    shape: zero-size
    message: has no axis
  tile-of-nothing-takes-negative-counts:
    kind: bug
    reason: The counts are checked through the lengths that they give, so a negative one passes on an empty axis.
    source: (rule) The spec refuses the call. NumPy refuses a negative count, and so does torch on an axis with elements.
    ops: tile
    symptom: missing-error
    shape: zero-size
    message: no count may be negative
  squeeze-keeps-longer-axes:
    kind: convention
    reason: An axis whose length is not 1 is left as it is.
    source: >-
      (documentation) The docstring of torch.squeeze says that squeeze(input, 0) "leaves the tensor unchanged" for a shape
      of (A, 1, B).
    ops: squeeze
    symptom: missing-error
    message: only an axis of length 1 can be removed
  split-allows-unequal-parts:
    kind: convention
    reason: Where the count does not divide the axis, the first parts are one longer.
    source: >-
      (documentation) The docstring of torch.tensor_split makes the first sections one longer where the count does not
      divide the axis.
    ops: split
    symptom: missing-error
    message: does not divide
  pixel-shuffle-gradient-without-channels:
    kind: bug
    reason: With no channels the gradient keeps the output's height and width, and autograd refuses it.
    source: (rule) A gradient has the shape of its input.
    ops: pixel_shuffle
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: PixelShuffleBackward0 returned an invalid gradient
  empty-expand-takes-a-negative-length:
    kind: bug
    reason: Beside a length of 0, a new axis or one of length 1 may be expanded to a negative length, and the result cannot be read.
    source: (rule) The spec refuses the call. Without the 0 the same call raises.
    ops: broadcast_to
    symptom: missing-error
    cases: [negative-beside-zero, shape-negative-length-on-zero-size-*]
    also:
      - {symptom: missing-error, broken: shape-negative, shape: zero-size, message: a length is negative}
