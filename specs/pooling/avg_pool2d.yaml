op: avg_pool2d
extends: avg_pool
summary: The mean of each window of an image.
generator: pooling.avg_pool2d
derivative: windows.avg_pool
args:
  kernel: {kind: value, forms: [list, tuple], invalid: {zero: [0, 0]}}
  stride: {kind: value, default: [1, 1], invalid: {zero: [0, 0]}}
  padding: {kind: value, default: [0, 0]}
  divisor:
    kind: value
    default: null
    keyword: keywords.avg_pool2d
    reference: keywords.avg_pool
    derivative: keywords.avg_pool
cases:
  two-by-two:
    dtypes: all
    args: {x: [[[[1, 5, 3, 2], [4, 0, 7, 6]]]], kernel: [2, 2], stride: [2, 2]}
    expect: {values: [[[[2.5, 4.5]]]]}
  padding-is-not-counted:
    args: {x: [[[[2, 4]]]], kernel: [1, 2], padding: [0, 1]}
    expect: {values: [[[[2, 3, 4]]]]}
  padding-is-counted:
    args: {x: [[[[2, 4]]]], kernel: [1, 2], padding: [0, 1], count_include_pad: true}
    expect: {values: [[[[1, 3, 2]]]]}
  overhang-is-never-counted:
    args: {x: [[[[2, 4, 6]]]], kernel: [1, 2], stride: [1, 2], ceil_mode: true, count_include_pad: true}
    expect: {values: [[[[3, 6]]]]}
