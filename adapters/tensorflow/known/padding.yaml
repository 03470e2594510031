entries:
  pad-constant-is-flushed:
    kind: bug
    reason: A subnormal constant is flushed to zero on its way from a Python float to the tensor's dtype.
    source: (rule) The docstring of tf.pad says that it pads with `constant_values`, and nothing of flushing.
    ops: pad
    dtypes: [bfloat16, float32]
    symptom: value
    within: {value: [1.0e-45, 1.2e-38]}
    expected: subnormal
    got: zero
  pad-constant-loses-negative-zero:
    kind: bug
    reason: A constant that equals 0 selects the kernel that takes no constant, so -0.0 pads with +0.0.
    source: (rule) The docstring of tf.pad says that it pads with `constant_values`.
    ops: pad
    symptom: zero-sign
    args: {value: 0}
    expected: negative-zero
  pad-reflect-refuses-empty-batch:
    kind: convention
    reason: Reflecting needs each pad to be below its axis' length, which even a pad of 0 is not on an empty axis.
    source: (documentation) The docstring of tf.pad says that in the reflect mode no pad may exceed the length of its axis less 1.
    ops: pad
    symptom: unexpected-error
    shape: zero-size
    args: {mode: reflect}
    message: [paddings must be less than the dimension size, padding must be less than]
    also:
      - {modes: compiled, symptom: unexpected-error, shape: zero-size, args: {mode: reflect}, message: mirror_pad_op}
      - {ops: stft, symptom: unexpected-error, shape: zero-size, args: {pad_mode: reflect}, message: paddings must be less than}
