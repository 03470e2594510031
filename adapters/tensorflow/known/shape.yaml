entries:
  reshape-infers-beside-zero:
    kind: bug
    reason: A -1 beside a 0 has no one value, yet an empty tensor is reshaped to it.
    source: The Array API's reshape must raise where the shape does not determine the size; torch and JAX refuse it.
    ops: reshape
    symptom: missing-error
    shape: zero-size
    cases: shape-inferred-beside-zero-*
  concat-of-one-ignores-the-axis:
    kind: bug
    reason: A single tensor is returned as it is, whatever the axis.
    source: The docstring of tf.concat says that the axis must be in [-rank, rank).
    ops: concat
    symptom: missing-error
    cases: axis-too-*
  transpose-gradient-refuses-negative-axes:
    kind: bug
    reason: tf.transpose takes negative axes, but its gradient hands them to InvertPermutation, which does not.
    source: A call that works forwards must have a gradient; torch, Paddle and JAX give it.
    ops: [permute_dims]
    checks: gradients
    symptom: unexpected-error
    message: InvertPermutation
  roll-cuts-the-shift-to-32-bits:
    kind: bug
    reason: Only the low 32 bits of a shift count, so a shift of 2^32 + 1 rolls by 1.
    source: The docstring of tf.roll allows an int64 shift.
    ops: roll
    symptom: [value, gradient]
    within: {shift: [2147483648, .inf]}
  repeat-of-nothing-gets-the-wrong-shape:
    kind: bug
    reason: With a count for each element, an empty tensor fails an internal check of the result's shape.
    source: The Array API's repeat is defined for empty tensors; torch and Paddle give the empty result.
    ops: repeat
    symptom: unexpected-error
    shape: zero-size
    message: is not compatible with supplied shape
  repeat-reads-negative-counts-as-zero:
    kind: bug
    reason: A negative count among several drops its element.
    source: NumPy, torch and Paddle refuse it, and TensorFlow refuses a single negative count.
    ops: repeat
    symptom: missing-error
    cases: one-count-is-negative
  squeeze-takes-an-axis-twice:
    kind: bug
    reason: A repeated axis counts once.
    source: NumPy, torch and JAX refuse a repeated axis, and the docstring of tf.squeeze gives it no meaning.
    ops: squeeze
    symptom: missing-error
    cases: axis-repeated-*
  stack-of-no-tensors:
    kind: bug
    reason: An empty list is converted like any nested list, to a float32 vector of length 0.
    source: No tensors give no shape and no dtype; NumPy, torch, Paddle and JAX refuse the call.
    ops: stack
    symptom: missing-error
    cases: no-tensors
  tril-and-triu-refuse-booleans:
    kind: bug
    reason: The filling zero is made as tf.constant(0, dtype), which fails for bool, the usual dtype of a mask.
    source: The Array API's tril and triu take any dtype, as NumPy's do, which tf.experimental.numpy follows.
    ops: [tril, triu]
    dtypes: bool
    symptom: unexpected-error
    message: Cannot convert 0 to EagerTensor of dtype bool
  unfold-gradient-of-an-empty-batch:
    kind: bug
    reason: The gradient of tf.image.extract_patches reshapes with a -1, which it gets wrong when the batch is empty.
    source: A call that works forwards must have a gradient.
    ops: unfold
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: does not start with segment_ids.shape
