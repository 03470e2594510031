op: conv3d
extends: convolution
summary: Slide filters over a volume.
generator: convolution.conv3d
derivative: windows.conv
args:
  stride: {kind: value, default: [1, 1, 1], forms: [list, tuple], invalid: {zero: [0, 0, 0]}}
  padding: {kind: value, default: [0, 0, 0], invalid: {unknown: most}}
  dilation: {kind: value, default: [1, 1, 1], invalid: {zero: [0, 0, 0]}}
cases:
  kernel-is-not-mirrored:
    dtypes: all
    args: {x: [[[[[1, 2]], [[4, 8]]]]], weight: [[[[[1]], [[10]]]]], bias: [3]}
    expect: {values: [[[[[44, 85]]]]]}
  channels-differ:
    args: {x: {shape: [1, 3, 4, 4, 4]}, weight: {shape: [2, 2, 3, 3, 3]}}
    raises: shape
