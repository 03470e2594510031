# Calls on empty tensors.
entries:
  take-of-no-indices-takes-floats:
    kind: bug
    reason: With no indices, jnp.take returns before their dtype is checked.
    source: (rule) The docstring of jnp.take asks for integer indices. NumPy refuses the call, and JAX refuses any other floats.
    ops: take
    symptom: missing-error
    message: indices must be integers
    shape: zero-size
  index-put-of-nothing-takes-any-values:
    kind: bug
    reason: Where the indices pick no element, the update returns before the values are broadcast to their shape.
    source: (rule) The docstring of jax.Array.at makes set(y) the same as NumPy's x[idx] = y, which refuses such values.
    ops: index_put
    symptom: missing-error
    message: each place needs a value
    shape: zero-size
  unfold-of-no-channels-raises:
    kind: bug
    reason: The patches are made by a convolution with one group for each channel, which refuses to have no groups.
    source: (rule) The docstring of lax.conv_general_dilated_patches sets no least number of channels, and it takes an empty batch.
    ops: unfold
    symptom: unexpected-error
    message: feature_group_count must be a positive integer, got 0
    lengths: {x: [null, 0, null, null]}

  scaled-dot-divides-by-its-count-of-blocks:
    kind: bug
    reason: The inner length is divided by the number of scales, which is 0 if that length is.
    source: (rule) A sum of no terms is 0, as in jax.lax.dot.
    ops: mx_matmul
    symptom: unexpected-error
    lengths: {a: [null, 0]}
    message: integer modulo by zero
