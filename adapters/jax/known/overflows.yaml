# Integers that wrap around or are cut short, in calls that return.
entries:
  padded-length-wraps:
    kind: bug
    reason: >-
      The length of a padded axis is added up in int64, so two pads of 2^63 - 1 shorten the axis by 2. In a transposed
      convolution, four gaps of 2^62 between the elements come to nothing.
    source: (rule) The spec refuses a result whose size overflows int64, and so does NumPy's pad.
    ops: [conv?d, unfold]
    symptom: missing-error
    message: the size of the result overflows int64
    broken: [padding-huge, padding-overflow]
    also:
      - {ops: pad, symptom: missing-error, message: the size of the result overflows int64, broken: pads-overflow}
      - {ops: conv_transpose2d, symptom: missing-error, message: the size of the result overflows int64, broken: stride-huge}
  repeat-counts-wrap:
    kind: bug
    reason: The counts are added up in int64, so two of 2^63 - 1 shorten the result by 2.
    source: (rule) The spec refuses a result whose size overflows int64.
    ops: repeat
    symptom: missing-error
    message: the size of the result overflows int64
    broken: repeats-overflow
  roll-negates-the-shift-in-64-bits:
    kind: bug
    reason: The shift is negated as a NumPy integer, in which 2^63 and -2^63 stay as they are, so they roll the wrong way.
    source: (rule) The docstring of jnp.roll follows numpy.roll, which takes any shift modulo the length.
    ops: roll
    symptom: value
    broken: [shift-huge, shift-overflow]
    cases: ["*=2^63-on-*", "*:2^63-on-*", "*-2^63-on-*"]
  triangle-offset-wraps:
    kind: bug
    reason: The row's number is added to k in int64, so with a k near 2^63 the later rows lose or keep the wrong elements.
    source: (rule) By the docstrings of jnp.tril and jnp.triu, every element lies below a diagonal beyond the last column.
    ops: [tril, triu]
    symptom: value
    cases: k-huge=2^63*
  indices-are-cut-to-32-bits:
    kind: bug
    reason: >-
      An int64 index is converted to int32 before its range is checked, so 2^32 + 1 reads or writes element 1. In
      take_along_axis, 2^63 - 1 and -2^63 become -1 and 0, which looks like clamping.
    source: >-
      (rule) The docstrings of jnp.take and jnp.take_along_axis promise a fill value for an index out of bounds, and that of
      jax.Array.at says that such an update is dropped.
    ops: [take, take_along_axis, scatter, index_put, segment_sum]
    symptom: value
    message: is cut to 32 bits
    also:
      - {ops: [take_along_axis, segment_sum], symptom: missing-error, message: clamps, cases: ["*:2^63-1-on-*", "*:-2^63-on-*"]}
      - {ops: bincount, symptom: value, cases: "x-out-of-range=*:2^32+1-on-*", args: {length: [given]}}
