op: conv1d
extends: convolution
summary: Slide filters over a sequence.
generator: convolution.conv1d
derivative: windows.conv
args:
  stride: {kind: value, default: [1], forms: [list, tuple], invalid: {zero: [0]}}
  padding: {kind: value, default: [0], invalid: {unknown: most}}
  dilation: {kind: value, default: [1], invalid: {zero: [0]}}
cases:
  kernel-is-not-mirrored:
    dtypes: all
    args: {x: [[[1, 2, 4, 8]]], weight: [[[1, 10]]], bias: [3]}
    expect: {values: [[[24, 45, 87]]]}
  same-puts-the-odd-zero-last:
    args: {x: [[[1, 2, 4, 8]]], weight: [[[1, 10]]], padding: same}
    expect: {values: [[[21, 42, 84, 8]]]}
  channels-differ:
    args: {x: {shape: [1, 3, 5]}, weight: {shape: [2, 2, 3]}}
    raises: shape
  three-biases-for-one-filter:
    args: {x: {shape: [1, 2, 5]}, weight: {shape: [1, 2, 3]}, bias: {shape: [3]}}
    raises: shape
  whisper-stem:
    level: nightly
    args: {x: {shape: [1, 80, 3000]}, weight: {shape: [384, 80, 3]}, bias: {shape: [384]}, padding: [1]}
