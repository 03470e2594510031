op: conv_transpose2d
summary: Add a copy of the kernel, scaled by each element of an image, at that element's place in the output.
semantics: >-
  The gradient of conv2d in its input. weight is (channels, filters / groups, *kernel). An axis of the output has
  (length - 1) * stride + (kernel - 1) * dilation + 1 elements, less `padding` on both sides, plus `output_padding`
  at the end. NaN and infinities spread as in conv2d.
reference: convolution.conv_transpose
generator: convolution.conv_transpose2d
args:
  x: {kind: tensor}
  weight: {kind: tensor}
  bias: {kind: tensor, shape: [filters], optional: true}
  stride: {kind: value, default: [1, 1], forms: [list, tuple], invalid: {zero: [0, 0]}}
  padding: {kind: value, default: [0, 0]}
  output_padding: {kind: value, default: [0, 0]}
  dilation: {kind: value, default: [1, 1], invalid: {zero: [0, 0]}}
  groups: {kind: value, default: 1}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: As for conv2d.}
gradient: [x, weight, bias]
derivative: windows.conv_transpose
cases:
  copies-overlap:
    dtypes: all
    args: {x: [[[[1, 10]]]], weight: [[[[1, 2, 3]]]], stride: [1, 2]}
    expect: {values: [[[[1, 2, 13, 20, 30]]]]}
  output-padding-undoes-the-crop:
    args: {x: [[[[1, 10]]]], weight: [[[[1, 2, 3]]]], stride: [1, 2], padding: [0, 1], output_padding: [0, 1]}
    expect: {values: [[[[2, 13, 20, 30]]]]}
  channels-differ:
    args: {x: {shape: [1, 3, 4, 4]}, weight: {shape: [2, 2, 3, 3]}}
    raises: shape
  zero-dilation-of-one-tap:
    args: {x: {shape: [2, 1, 1, 1]}, weight: {shape: [1, 1, 1, 1]}, dilation: [0, 0]}
    raises: value
