op: max_pool3d
extends: max_pool
summary: The largest element of each window of a volume.
generator: pooling.max_pool3d
derivative: windows.max_pool
args:
  kernel: {kind: value, forms: [list, tuple], invalid: {zero: [0, 0, 0]}}
  stride: {kind: value, default: [1, 1, 1], invalid: {zero: [0, 0, 0]}}
  padding: {kind: value, default: [0, 0, 0]}
  dilation: {kind: value, default: [1, 1, 1]}
cases:
  across-the-depth:
    dtypes: all
    args: {x: [[[[[1, 8]], [[4, 2]]]]], kernel: [2, 1, 1]}
    expect: {values: [[[[[4, 8]]]]]}
