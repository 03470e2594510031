# Sizes that wrap around, where nothing crashes.
entries:
  window-extent-wraps:
    kind: bug
    reason: >-
      The padded length and the dilated kernel are computed in int64 with no check, so a padding or a dilation of 2^63 - 1
      passes for -1.
    source: (rule) The docstrings of torch.nn.Unfold and torch.nn.Fold give the number of windows, and the result has another.
    ops: unfold
    symptom: missing-error
    broken: [kernel-overflow, dilation-huge, dilation-overflow, padding-huge, padding-overflow]
    message: [no window fits, overflows int64]
    also:
      - {symptom: missing-error, broken: kernel-huge, args: {dilation: [[1, 2], [2, 1], [2, 2]]}, message: no window fits}
      - {symptom: missing-error, broken: kernel-huge, shape: zero-size, message: no window fits}
      - ops: fold
        symptom: missing-error
        cases: ["padding-huge=*:2^62-on-*", "padding-overflow=same-product-in-64-bits-on-*"]
        message: one column for each window
  conv-transpose-length-wraps:
    kind: bug
    reason: >-
      The length of the result is computed in int64 with no check, so a dilation or a stride of 2^63 - 1 passes for -1.
      oneDNN and the shortcut for an empty batch both return a result of that length.
    source: (rule) The docstring of torch.nn.ConvTranspose2d gives a length that no tensor can have. With oneDNN off the call raises.
    ops: [conv_transpose2d, conv_transpose3d]
    symptom: missing-error
    broken: [dilation-huge, dilation-overflow, stride-huge, stride-overflow]
    message: overflows int64
  slice-length-wraps:
    kind: bug
    reason: The step is added to the length before the division, so one near 2^63 wraps around, and x[0:5:2**63 - 1] is empty.
    source: (rule) Python and NumPy give the first element, as torch does for a step of 2^63 - 5.
    ops: slice
    symptom: shape
    cases: ["slices-huge=*:2^63-1-on-*", "slices-huge=*:2^63-on-*", "slices-overflow=*2^63-1-on-*"]
  split-sum-of-parts-wraps:
    kind: bug
    reason: The parts are added up in int64 with no check, so 2^63 - 1, 2^63 - 1 and 2 count as nothing.
    source: (rule) torch refuses any other parts that do not add up to the length of the axis.
    ops: split
    symptom: missing-error
    cases: parts-overflow=same-sum-on-*
    message: the parts must add up
  unflatten-product-of-sizes-wraps:
    kind: bug
    reason: >-
      The sizes are multiplied in int64 with no check. If the product wraps around to the length of the axis and another
      axis is empty, the result has those sizes.
    source: (rule) The docstring of torch.unflatten wants the product of the sizes to equal the length of the axis.
    ops: unflatten
    symptom: missing-error
    shape: zero-size
    cases: sizes-overflow=same-product-in-64-bits-on-*
    message: the sizes multiply to
