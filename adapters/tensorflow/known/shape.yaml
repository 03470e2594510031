entries:
  reshape-infers-beside-zero:
    kind: bug
    reason: A -1 beside a 0 has no one value, yet an empty tensor is reshaped to it.
    source: (rule) No one length follows from a -1 beside a 0, so the spec refuses the call, as torch and JAX do.
    ops: reshape
    symptom: missing-error
    shape: zero-size
    broken: shape-inferred-beside-zero
  concat-of-one-ignores-the-axis:
    kind: bug
    reason: A single tensor is returned as it is, whatever the axis.
    source: (rule) The docstring of tf.concat says that the axis must be in [-rank, rank).
    ops: concat
    symptom: missing-error
    broken: [axis-too-large, axis-too-negative]
    also:
      - {symptom: missing-error, cases: axis-too-large-for-one-tensor}
  transpose-gradient-refuses-negative-axes:
    kind: bug
    reason: tf.transpose takes negative axes, but its gradient hands them to InvertPermutation, which does not.
    source: (rule) A call that works forwards must have a gradient; torch, Paddle and JAX give it.
    ops: [permute_dims]
    checks: [gradients, jvp, hessian]
    symptom: unexpected-error
    message: InvertPermutation
  roll-cuts-the-shift-to-32-bits:
    kind: bug
    reason: Only the low 32 bits of a shift count, so a shift of 2^32 + 1 rolls by 1.
    source: (rule) The docstring of tf.roll allows an int64 shift.
    ops: roll
    symptom: [value, gradient]
    within: {shift: [2147483648, .inf]}
  repeat-of-nothing-gets-the-wrong-shape:
    kind: bug
    reason: With a count for each element, an empty tensor fails an internal check of the result's shape.
    source: (rule) The Array API's repeat does not exclude empty tensors; torch and Paddle give the empty result.
    ops: repeat
    symptom: unexpected-error
    shape: zero-size
    message: is not compatible with supplied shape
  repeat-reads-negative-counts-as-zero:
    kind: bug
    reason: A negative count among several drops its element.
    source: (rule) The spec refuses the call. NumPy, torch and Paddle refuse it, and TensorFlow refuses a single negative count.
    ops: repeat
    symptom: missing-error
    cases: one-count-is-negative
    also:
      - symptom: missing-error
        message: no count may be negative
        cases: ["repeats-*:*", "repeats-negative=-1,*", repeats-negative=same-*]  # lists alone
  squeeze-takes-an-axis-twice:
    kind: bug
    reason: A repeated axis counts once.
    source: >-
      (rule) The spec refuses the call. NumPy, torch and JAX refuse a repeated axis, and the docstring of tf.squeeze gives
      it no meaning.
    ops: squeeze
    symptom: missing-error
    broken: axis-repeated
    also:
      - {symptom: missing-error, message: an axis is named twice}
  stack-of-no-tensors:
    kind: bug
    reason: An empty list is converted like any nested list, to a float32 vector of length 0.
    source: (rule) No tensors give no shape and no dtype; NumPy, torch, Paddle and JAX refuse the call.
    ops: stack
    symptom: missing-error
    cases: no-tensors
  tril-and-triu-refuse-booleans:
    kind: bug
    reason: The filling zero is made as tf.constant(0, dtype), which fails for bool, the usual dtype of a mask.
    source: (rule) The Array API's tril and triu exclude no dtype, nor do NumPy's, which tf.experimental.numpy follows.
    ops: [tril, triu]
    dtypes: bool
    symptom: unexpected-error
    message: [Cannot convert 0 to EagerTensor of dtype bool, "Expected bool, but got 0"]
  unfold-gradient-of-an-empty-batch:
    kind: bug
    reason: The gradient of tf.image.extract_patches reshapes with a -1, which it gets wrong when the batch is empty.
    source: (rule) A call that works forwards must have a gradient.
    ops: unfold
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: does not start with segment_ids.shape
  meshgrid-multiplies-by-ones:
    kind: bug
    reason: >-
      Each vector is spread by a product with ones. That flushes subnormal numbers, and in a complex number it loses the sign of
      a zero, and makes NaN of the part beside an infinity or a NaN.
    source: (rule) The Array API's meshgrid only repeats the elements of its vectors.
    ops: meshgrid
    dtypes: [bfloat16, float32, float64, complex]
    symptom: value
    expected: subnormal
    got: zero
    also:
      - {dtypes: complex, symptom: zero-sign, expected: zero}
      - {dtypes: complex, symptom: value, expected: [inf, nan], got: nan}
  broadcast-stops-at-five-axes:
    kind: bug
    reason: tf.broadcast_to has no kernel for more than five runs of axes that are repeated and kept in turn.
    source: (rule) The Array API broadcasts tensors of any rank.
    ops: broadcast_arrays
    symptom: unexpected-error
    rank: [6, 8]
    message: is not supported yet
    also:
      - {ops: tile, checks: [jvp, hessian], symptom: unexpected-error, rank: [3, 8], message: is not supported yet}  # it splits each axis in two
