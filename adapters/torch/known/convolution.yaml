entries:
  conv-empty-batch-skips-dilation-check:
    kind: bug
    reason: A dilation of zero is accepted when the batch is empty.
    source: With any other batch torch refuses the call ("dilation should be greater than zero").
    ops: [conv1d, conv2d]
    symptom: missing-error
    cases: dilation-zero-on-zero-size-*
