op: avg_pool1d
extends: avg_pool
summary: The mean of each window of a sequence.
generator: pooling.avg_pool1d
derivative: windows.avg_pool
args:
  kernel: {kind: value, forms: [list, tuple], invalid: {zero: [0]}}
  stride: {kind: value, default: [1], invalid: {zero: [0]}}
  padding: {kind: value, default: [0]}
cases:
  pairs:
    dtypes: all
    args: {x: [[[1, 5, 3, 2, 9]]], kernel: [2], stride: [2]}
    expect: {values: [[[3, 2.5]]]}
