op: unfold
summary: The sliding windows of [N, C, H, W] as the columns of [N, C * kH * kW, windows] (im2col).
semantics: Each attribute is a pair, for height and width. Zeros pad both sides, and at least one window must fit.
reference: patches.unfold
generator: patches.unfold
args:
  x: {kind: tensor, rank: 4}
  kernel: {kind: value, invalid: {zero: [0, 1], too-large: [1, 40]}}
  dilation: {kind: value, default: [1, 1], invalid: {zero: [1, 0]}}
  padding: {kind: value, default: [0, 0]}
  stride: {kind: value, default: [1, 1], invalid: {zero: [0, 1]}}
dtypes: {supported: floating}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  two-windows:
    args: {x: [[[[1, 2, 3], [4, 5, 6]]]], kernel: [2, 2]}
    expect: {values: [[[1, 2], [2, 3], [4, 5], [5, 6]]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5, 6]}, kernel: [3, 2], dilation: [1, 2], padding: [1, 0], stride: [2, 1]}
    expect: {shape: [2, 18, 12]}
  window-is-one-too-long-for-a-stride-of-two:
    args: {x: {shape: [1, 1, 2, 2]}, kernel: [3, 1], stride: [2, 1]}
    raises: shape
