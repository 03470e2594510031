entries:
  conv-same-ignores-dilation:
    kind: bug
    reason: With SAME padding the dilation is silently reset to 1.
    source: The docstring of paddle.nn.functional.conv2d spaces the kernel's points by `dilation`, whatever the padding.
    ops: [conv1d, conv2d]
    symptom: [value, gradient]
    args: {padding: same, dilation: [[2], [2, 2], [1, 2, 2]]}
