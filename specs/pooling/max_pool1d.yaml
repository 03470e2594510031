op: max_pool1d
extends: max_pool
summary: The largest element of each window of a sequence.
generator: pooling.max_pool1d
derivative: windows.max_pool
args:
  kernel: {kind: value, forms: [list, tuple], invalid: {zero: [0]}}
  stride: {kind: value, default: [1], invalid: {zero: [0]}}
  padding: {kind: value, default: [0]}
  dilation: {kind: value, default: [1]}
cases:
  pairs:
    dtypes: all
    args: {x: [[[1, 5, 3, 2, 9]]], kernel: [2], stride: [2]}
    expect: {values: [[[5, 3]]]}
  ceil-mode-keeps-the-rest:
    args: {x: [[[1, 5, 3, 2, 9]]], kernel: [2], stride: [2], ceil_mode: true}
    expect: {values: [[[5, 3, 9]]]}
