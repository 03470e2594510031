entries:
  masked-fill-value-is-flushed:
    kind: convention
    reason: A subnormal value is flushed to zero on its way from a Python float to the tensor's dtype.
    source: (documentation) JAX's "Sharp Bits" say that operations flush subnormals to zero on some backends.
    ops: masked_fill
    dtypes: [bfloat16, float32]
    symptom: value
    within: {value: [1.0e-45, 1.2e-38]}
    expected: subnormal
    got: zero
  one-hot-classes-wrap-in-8-bits:
    kind: bug
    reason: The classes are counted in the dtype of the indices, so with 300 classes an int8 5 also sets element 261.
    source: (rule) The docstring of jax.nn.one_hot promises one 1 for each index.
    ops: one_hot
    dtypes: [int8, uint8]
    symptom: value
    within: {classes: [257, .inf]}
    expected: zero
  nonzero-of-nothing-ignores-the-fill-value:
    kind: bug
    reason: For a zero-size x with a size, the result is filled with 0, whatever fill_value says.
    source: (rule) The docstring of jnp.nonzero says that a result with too few elements is padded with fill_value.
    ops: nonzero
    symptom: value
    shape: zero-size
    args: {size: [given]}
    got: zero
  length-is-converted-to-the-dtype-of-the-indices:
    kind: bug
    reason: >-
      The length of the axis is converted to the dtype of the indices, so int8 indices into 259 rows raise. In jnp.take it
      wraps silently, and a negative index reads another row or gives NaN.
    source: (rule) Every index is in range, NumPy takes the call, and JAX takes these indices on a shorter axis.
    ops: [take, embedding, embedding_bag, gather_nd, index_put, index_add, scatter, scatter_add, scatter_reduce, cross_entropy, nll_loss]
    symptom: unexpected-error
    shape_class: indexed-axis
    message: "OverflowError: Python integer"
    also:
      - ops: take
        symptom: [value, gradient]
        shape_class: indexed-axis
        indices: [negative-int8, negative-int16]
        args: {mode: [null]}
  place-refuses-an-empty-source:
    kind: bug
    reason: An empty source is refused even if the mask names no place.
    source: (rule) The spec admits the call, and numpy.place takes it.
    ops: masked_scatter
    symptom: unexpected-error
    shape: zero-size
    message: Cannot place values from an empty array

  index-is-wrapped-in-its-own-dtype:
    kind: bug
    reason: To count a negative index from the end, x[indices] adds the length in the dtype of the indices, so int8 ones raise on an axis of 259.
    source: (rule) NumPy takes indices of any integer dtype on an axis of any length, and JAX takes these on a short one.
    ops: ctc_loss
    symptom: unexpected-error
    shape_class: indexed-axis
    message: out of bounds for int8
