op: max_pool2d
extends: max_pool
summary: The largest element of each window of an image.
generator: pooling.max_pool2d
derivative: windows.max_pool
args:
  kernel: {kind: value, forms: [list, tuple], invalid: {zero: [0, 0]}}
  stride: {kind: value, default: [1, 1], invalid: {zero: [0, 0]}}
  padding: {kind: value, default: [0, 0]}
  dilation: {kind: value, default: [1, 1]}
cases:
  two-by-two:
    dtypes: all
    args: {x: [[[[1, 5, 3, 2], [4, 0, 7, 6]]]], kernel: [2, 2], stride: [2, 2]}
    expect: {values: [[[[5, 7]]]]}
  padding-never-wins:
    args: {x: [[[[-3, -2, -5]]]], kernel: [1, 2], padding: [0, 1]}
    expect: {values: [[[[-3, -2, -2, -5]]]]}
  no-window-starts-in-the-padding:
    args: {x: [[[[1, 2, 3]]]], kernel: [1, 2], stride: [1, 2], padding: [0, 1], ceil_mode: true}
    expect: {values: [[[[1, 3]]]]}
  kernel-does-not-fit:
    args: {x: {shape: [1, 1, 2, 2]}, kernel: [3, 3]}
    unspecified: JAX returns an empty tensor, and torch refuses.
  resnet-stem:
    level: nightly
    args: {x: {shape: [1, 64, 112, 112]}, kernel: [3, 3], stride: [2, 2], padding: [1, 1]}
