op: fold
summary: Add the columns of [N, C * kH * kW, windows] into their places in [N, C, *size] (col2im), the adjoint of unfold.
reference: patches.fold
generator: patches.fold
args:
  x: {kind: tensor, rank: 3}
  size: {kind: value, invalid: {other-windows: [40, 40]}}
  kernel: {kind: value, invalid: {zero: [0, 1]}}
  dilation: {kind: value, default: [1, 1], invalid: {zero: [1, 0]}}
  padding: {kind: value, default: [0, 0]}
  stride: {kind: value, default: [1, 1], invalid: {zero: [0, 1]}}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: The usual algorithm adds each window into the output, so it rounds to the dtype once for each overlap.
gradient: [x]
derivative: windows.fold
cases:
  overlaps-add-up:
    args: {x: [[[1, 2], [2, 3], [4, 5], [5, 6]]], size: [2, 3], kernel: [2, 2]}
    expect: {values: [[[[1, 4, 3], [4, 10, 6]]]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 18, 12]}, size: [5, 6], kernel: [3, 2], dilation: [1, 2], padding: [1, 0], stride: [2, 1]}
    expect: {shape: [2, 3, 5, 6]}
  rows-are-no-whole-channels:
    args: {x: {shape: [1, 5, 2]}, size: [2, 3], kernel: [2, 2]}
    raises: shape
