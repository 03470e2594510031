op: avg_pool3d
extends: avg_pool
summary: The mean of each window of a volume.
generator: pooling.avg_pool3d
derivative: windows.avg_pool
args:
  kernel: {kind: value, forms: [list, tuple], invalid: {zero: [0, 0, 0]}}
  stride: {kind: value, default: [1, 1, 1], invalid: {zero: [0, 0, 0]}}
  padding: {kind: value, default: [0, 0, 0]}
  divisor:
    kind: value
    default: null
    keyword: keywords.avg_pool3d
    reference: keywords.avg_pool
    derivative: keywords.avg_pool
cases:
  across-the-depth:
    dtypes: all
    args: {x: [[[[[1, 8]], [[4, 2]]]]], kernel: [2, 1, 1]}
    expect: {values: [[[[[2.5, 5]]]]]}
