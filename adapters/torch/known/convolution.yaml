entries:
  conv-empty-batch-skips-dilation-check:
    kind: bug
    reason: A dilation of zero is accepted when the batch is empty.
    source: (rule) The spec refuses the call. With any other batch torch refuses the call ("dilation should be greater than zero").
    ops: [conv1d, conv2d, conv3d, conv_transpose?d]
    symptom: missing-error
    broken: [dilation-zero, dilation-past-the-limit]
    shape: zero-size
  conv-transpose-adds-in-16-bits:
    kind: bug
    reason: The overlapping copies of the kernel are added up in the 16-bit type itself.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch's conv2d, whose gradient this is, accumulates 16-bit
      inputs in float32.
    ops: conv_transpose?d
    dtypes: bfloat16
    symptom: value
    max_of_terms: 0.012
    also:
      - {dtypes: float16, symptom: value, max_of_terms: 0.0015}
      - {dtypes: float16, symptom: value, shape: long, within: {x: [16, .inf]}, got: [inf, nan]}  # a copy overflows, or two with opposite signs
  conv-transpose-onednn-skips-dilation-check:
    kind: bug
    reason: With a batch of several and a 1x1 kernel, the float32 call goes to oneDNN, which takes a dilation of zero.
    source: >-
      (rule) The spec refuses the call. With a batch of one, or in float64, torch refuses the call ("dilation should be
      greater than zero").
    ops: conv_transpose2d
    dtypes: float32
    devices: cpu
    symptom: missing-error
    cases: [zero-dilation-of-one-tap, dilation-zero-on-search-*, dilation-zero-on-found-*]
  bfloat16-convolution-reads-the-next-channel:
    kind: bug
    reason: >-
      With channels last and an odd number of input channels in a group, a NaN or an infinity in the next group or
      pixel makes outputs NaN that do not depend on it. With an even number, or without oneDNN, they are right.
    source: (rule) An output depends only on its own window and group, as in every other layout and dtype.
    ops: [conv2d, conv_transpose2d]
    dtypes: bfloat16
    checks: layouts
    layout: channels-last
    processor: avx512_bf16
    symptom: value
    inputs: [nan, inf]
    got: nan
    also:
      # Inductor puts the channels last by itself.
      - {ops: conv_transpose2d, checks: values, modes: compiled, symptom: value, inputs: [nan, inf], got: nan}
  bfloat16-conv-transpose-leaves-gaps-unwritten:
    kind: bug
    reason: In some strided calls oneDNN's kernel never writes outputs that no copy of the kernel reaches, so they hold stale memory.
    source: (rule) Those outputs are 0, as they are with oneDNN off.
    ops: conv_transpose3d
    dtypes: bfloat16
    devices: cpu
    processor: avx512_bf16
    symptom: value
    computes: opconform.reference.departures.layers.conv_transpose_leaving_gaps_unwritten
    also:
      - {checks: jvp, symptom: gradient, expected: zero}
