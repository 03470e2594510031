op: conv_transpose2d
extends: transposed
summary: Add a copy of the kernel, scaled by each element of an image, at that element's place in the output.
generator: convolution.conv_transpose2d
args:
  stride: {kind: value, default: [1, 1], forms: [list, tuple], invalid: {zero: [0, 0]}}
  padding: {kind: value, default: [0, 0]}
  output_padding: {kind: value, default: [0, 0]}
  dilation: {kind: value, default: [1, 1], invalid: {zero: [0, 0]}}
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
