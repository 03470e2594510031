entries:
  pad-constant-is-flushed:
    kind: convention
    reason: A subnormal constant is flushed to zero on its way from a Python float to the tensor's dtype.
    source: XLA runs CPU code with subnormals flushed, so that jnp.float32(1e-40) * 2 is 0.
    ops: pad
    dtypes: [bfloat16, float32]
    symptom: value
    within: {value: [1.0e-45, 1.2e-38]}
    expected: subnormal
    got: zero
