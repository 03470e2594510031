op: conv_transpose3d
extends: transposed
summary: Add a copy of the kernel, scaled by each element of a volume, at that element's place in the output.
generator: convolution.conv_transpose3d
args:
  stride: {kind: value, default: [1, 1, 1], forms: [list, tuple], invalid: {zero: [0, 0, 0]}}
  padding: {kind: value, default: [0, 0, 0]}
  output_padding: {kind: value, default: [0, 0, 0]}
  dilation: {kind: value, default: [1, 1, 1], invalid: {zero: [0, 0, 0]}}
cases:
  copies-overlap:
    args: {x: [[[[[1]], [[10]]]]], weight: [[[[[1, 4]], [[2, 5]], [[3, 6]]]]], stride: [2, 1, 1]}
    expect: {values: [[[[[1, 4]], [[2, 5]], [[13, 46]], [[20, 50]], [[30, 60]]]]]}
  channels-differ:
    args: {x: {shape: [1, 3, 2, 2, 2]}, weight: {shape: [2, 2, 3, 3, 3]}}
    raises: shape
