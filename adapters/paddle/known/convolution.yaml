entries:
  conv-same-ignores-dilation:
    kind: bug
    reason: With SAME padding the dilation is silently reset to 1.
    source: (rule) The docstring of paddle.nn.functional.conv2d spaces the kernel's points by `dilation`, whatever the padding.
    ops: conv?d
    symptom: [value, gradient]
    args: {padding: same}
    computes: opconform.reference.departures.paddle.conv_without_dilation
  conv-transpose-accepts-zero-dilation:
    kind: bug
    reason: The dilation is not checked, and zero or a negative one is accepted.
    source: (rule) The spec refuses the call. Paddle's conv2d refuses a dilation of zero.
    ops: conv_transpose?d
    symptom: missing-error
    cases: [zero-dilation-of-one-tap, dilation-*]
    message: sizes, strides and dilations must be positive
  conv-bias-is-broadcast-against-one-filter:
    kind: bug
    reason: The bias is added by broadcasting, so with a single filter any length is accepted, and gives as many channels.
    source: (rule) The docstring of paddle.nn.functional.conv1d gives the bias one element for each filter.
    ops: conv*
    symptom: missing-error
    cases: [three-biases-for-one-filter, bias-*-mismatched-on-*]
    lengths: {bias: [3]}  # one filter, since a mismatched axis is two longer
    also:
      - {ops: conv1d, symptom: missing-error, message: bias needs one element, lengths: {weight: [1, null, null]}}
      - {ops: conv2d, symptom: missing-error, message: bias needs one element, lengths: {weight: [1, null, null, null]}}
      - {ops: conv3d, symptom: missing-error, message: bias needs one element, lengths: {weight: [1, null, null, null, null]}}
      - {ops: conv_transpose2d, symptom: missing-error, message: bias needs one element, lengths: {weight: [null, 1, null, null]}, args: {groups: 1}}
      - {ops: conv_transpose1d, symptom: missing-error, message: bias needs one element, lengths: {weight: [null, 1, null]}, args: {groups: 1}}
      - {ops: conv_transpose3d, symptom: missing-error, message: bias needs one element, lengths: {weight: [null, 1, null, null, null]}, args: {groups: 1}}
