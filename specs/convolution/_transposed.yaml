semantics: >-
  The gradient of a convolution in its input. weight is (channels, filters / groups, *kernel). An axis of the output has
  (length - 1) * stride + (kernel - 1) * dilation + 1 elements, less `padding` on both sides, plus `output_padding`
  at the end. NaN and infinities spread as in conv2d.
reference: convolution.conv_transpose
args:
  x: {kind: tensor}
  weight: {kind: tensor}
  bias: {kind: tensor, shape: [filters], optional: true}
  stride: {kind: value}
  padding: {kind: value}
  output_padding: {kind: value}
  dilation: {kind: value}
  groups: {kind: value, default: 1}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: As for conv2d.}
gradient: [x, weight, bias]
derivative: windows.conv_transpose
