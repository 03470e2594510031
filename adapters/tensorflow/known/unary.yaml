entries:
  log-misreads-subnormals:
    kind: bug
    reason: Past the last whole vector, the logarithm of any positive subnormal is -103.97, whatever its value.
    source: log(1e-40) is -92.1, or -inf where subnormals are flushed, as in the rest of the same tensor.
    ops: [log]
    dtypes: [bfloat16, float32]
    symptom: value
    inputs: subnormal
    got: negative
