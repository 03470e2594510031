entries:
  strided-batch-norm-works-in-16-bits:
    kind: bug
    reason: For an x that is not contiguous, the inverse deviation of the given variance is worked out in the 16-bit type.
    source: (rule) The spec's bound assumes float32 intermediates, which the same call has when x is contiguous.
    ops: batch_norm
    dtypes: bfloat16
    checks: memory
    symptom: value
    layout: offset
    args: {mean: given}
    max_of_terms: 0.008
    also:
      - {dtypes: float16, symptom: value, layout: offset, args: {mean: given}, max_of_terms: 0.001}
