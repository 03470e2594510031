entries:
  pad-constant-is-flushed:
    kind: convention
    reason: A subnormal constant is flushed to zero on its way from a Python float to the tensor's dtype.
    source: (documentation) JAX's "Sharp Bits" say that operations flush subnormals to zero on some backends.
    ops: pad
    dtypes: [bfloat16, float32]
    symptom: value
    within: {value: [1.0e-45, 1.2e-38]}
    expected: subnormal
    got: zero
