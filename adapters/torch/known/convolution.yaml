entries:
  conv-empty-batch-skips-dilation-check:
    kind: bug
    reason: A dilation of zero is accepted when the batch is empty.
    source: With any other batch torch refuses the call ("dilation should be greater than zero").
    ops: [conv1d, conv2d, conv3d, conv_transpose2d]
    symptom: missing-error
    cases: dilation-zero-on-zero-size-*
  conv-transpose-adds-in-16-bits:
    kind: bug
    reason: The overlapping copies of the kernel are added up in the 16-bit type itself.
    source: torch's conv2d, whose gradient this is, accumulates 16-bit inputs in float32.
    ops: conv_transpose2d
    dtypes: bfloat16
    symptom: value
    max_of_terms: 0.012
    also:
      - {dtypes: float16, symptom: value, max_of_terms: 0.0015}
