entries:
  where-flushes-a-subnormal-number:
    kind: convention
    reason: A Python number is converted from float64 on the device, which flushes subnormals.
    source: (documentation) JAX's "Sharp Bits" say that operations flush subnormals to zero on some backends.
    ops: where
    checks: forms
    symptom: value
    form: scalar
    expected: subnormal
    got: zero
