entries:
  masked-fill-value-is-flushed:
    kind: convention
    reason: A subnormal value is flushed to zero on its way from a Python float to the tensor's dtype.
    source: XLA runs CPU code with subnormals flushed, so that jnp.float32(1e-40) * 2 is 0.
    ops: masked_fill
    dtypes: [bfloat16, float32]
    symptom: value
    within: {value: [1.0e-45, 1.2e-38]}
    expected: subnormal
    got: zero
  one-hot-classes-wrap-in-8-bits:
    kind: bug
    reason: The classes are counted in the dtype of the indices, so with 300 classes an int8 5 also sets element 261.
    source: The docstring of jax.nn.one_hot promises one 1 for each index.
    ops: one_hot
    dtypes: [int8, uint8]
    symptom: value
    cases: more-classes-than-the-dtype-counts
    expected: zero
  scatter-prod-has-no-gradient:
    kind: bug
    reason: The gradient of x.at[i].multiply(y) raises unless the indices are promised to be unique.
    source: The product is differentiable where indices repeat too, and torch differentiates it.
    ops: scatter_reduce
    checks: gradients
    symptom: unexpected-error
    args: {reduce: prod}
    message: scatter_mul gradients are only implemented
