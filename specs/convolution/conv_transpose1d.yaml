op: conv_transpose1d
extends: transposed
summary: Add a copy of the kernel, scaled by each element of a sequence, at that element's place in the output.
generator: convolution.conv_transpose1d
args:
  stride: {kind: value, default: [1], forms: [list, tuple], invalid: {zero: [0]}}
  padding: {kind: value, default: [0]}
  output_padding: {kind: value, default: [0]}
  dilation: {kind: value, default: [1], invalid: {zero: [0]}}
cases:
  copies-overlap:
    args: {x: [[[1, 10]]], weight: [[[1, 2, 3]]], bias: [100], stride: [2]}
    expect: {values: [[[101, 102, 113, 120, 130]]]}
  output-padding-undoes-the-crop:
    args: {x: [[[1, 10]]], weight: [[[1, 2, 3]]], stride: [2], padding: [1], output_padding: [1]}
    expect: {values: [[[2, 13, 20, 30]]]}
  channels-differ:
    args: {x: {shape: [1, 3, 4]}, weight: {shape: [2, 2, 3]}}
    raises: shape
