entries:
  conv-same-ignores-dilation:
    kind: bug
    reason: With SAME padding the dilation is silently reset to 1.
    source: The docstring of paddle.nn.functional.conv2d spaces the kernel's points by `dilation`, whatever the padding.
    ops: conv?d
    symptom: [value, gradient]
    args: {padding: same, dilation: [[2], [2, 2], [1, 2, 2]]}
    computes: opconform.reference.departures.conv_without_dilation
  conv-transpose-accepts-zero-dilation:
    kind: bug
    reason: The dilation is not checked, and zero is accepted.
    source: Paddle's conv2d refuses a dilation of zero.
    ops: conv_transpose2d
    symptom: missing-error
    cases: [zero-dilation-of-one-tap, dilation-zero-on-*]
  conv-bias-is-broadcast-against-one-filter:
    kind: bug
    reason: The bias is added by broadcasting, so with a single filter any length is accepted, and gives as many channels.
    source: The docstring of paddle.nn.functional.conv1d gives the bias one element for each filter.
    ops: conv*
    symptom: missing-error
    cases: [three-biases-for-one-filter, bias-*-mismatched-on-*]
    lengths: {bias: [3]}  # one filter, since a mismatched axis is two longer
