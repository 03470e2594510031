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
