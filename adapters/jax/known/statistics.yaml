entries:
  histogram-counts-in-16-bits:
    kind: bug
    reason: Each element adds a 1 of its own dtype to its bin, so a count stops at 256 in bfloat16, and at 2,048 in float16.
    source: (rule) The docstring of jnp.histogram promises the counts of the bins, and the dtype holds far larger ones.
    ops: histogram
    dtypes: bfloat16
    symptom: value
    within: {expected: [257, .inf], got: [256, 256]}
    also:
      - {dtypes: float16, symptom: value, within: {expected: [2049, .inf], got: [2048, 2048]}}
