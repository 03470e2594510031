entries:
  moveaxis-takes-a-destination-twice:
    kind: bug
    reason: Two axes that are sent to one position end up side by side.
    source: (rule) The Array API's moveaxis asks for unique destinations, and NumPy refuses the call.
    ops: moveaxis
    symptom: missing-error
    cases: repeated-destination
    also:
      - {symptom: missing-error, message: an axis is named twice, broken: destination-*}
  repeat-takes-a-negative-count:
    kind: bug
    reason: A negative count among several shortens the result, and with total_repeat_length no count is checked.
    source: (rule) The spec refuses the call. NumPy, torch and Paddle refuse it, and JAX refuses a single negative count.
    ops: repeat
    symptom: missing-error
    cases: one-count-is-negative
    also:
      - {symptom: missing-error, broken: repeats-negative, args: {output_size: [given]}}
      - {symptom: missing-error, message: no count may be negative, broken: repeats-*}
  repeat-of-nothing-takes-a-negative-length:
    kind: bug
    reason: For a zero-size x, a negative total_repeat_length gives an empty result.
    source: (rule) No axis has a negative length, and JAX refuses the call for any other x.
    ops: repeat
    symptom: missing-error
    shape: zero-size
    broken: output_size-negative
  unfold-multiplies-by-an-identity:
    kind: bug
    reason: >-
      Patches are made by a convolution with ones and zeros, so one NaN or infinity turns the rest of its window into
      NaN, subnormals are flushed and -0 loses its sign.
    source: (rule) The docstring of lax.conv_general_dilated_patches says that the output "contains flattened image patches".
    ops: unfold
    symptom: value
    inputs: [nan, inf]
    got: nan
    also:
      - {symptom: value, expected: [subnormal, negative-zero], got: zero}
  unfold-gives-no-windows:
    kind: bug
    reason: A kernel that does not fit gives an empty result.
    source: >-
      (rule) The spec refuses the call. torch, whose op this is, refuses the call, and the docstring of
      lax.conv_general_dilated_patches is silent.
    ops: unfold
    symptom: missing-error
    cases: [window-is-one-too-long-*, kernel-too-large-*]
    also:
      - {symptom: missing-error, message: no window fits}
  broadcast-flushes-bfloat16-subnormals:
    kind: convention
    reason: >-
      With AVX512-BF16, some of the loops that XLA compiles for a broadcast turn a subnormal bfloat16 into zero, and others
      copy it. All copy it under XLA_FLAGS=--xla_cpu_max_isa=AVX512_VNNI.
    source: (documentation) JAX's "Sharp Bits" say that operations flush subnormals to zero on some backends.
    ops: [broadcast_to, broadcast_arrays, meshgrid, full_like, full, fill, copy]
    dtypes: bfloat16
    devices: cpu
    processor: avx512_bf16
    symptom: value
    expected: subnormal
    got: zero
