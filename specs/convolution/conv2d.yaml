op: conv2d
extends: convolution
summary: Slide filters over an image.
generator: convolution.conv2d
derivative: windows.conv
args:
  stride: {kind: value, default: [1, 1], forms: [list, tuple], invalid: {zero: [0, 0]}}
  padding: {kind: value, default: [0, 0], invalid: {unknown: most}}
  dilation: {kind: value, default: [1, 1], invalid: {zero: [0, 0]}}
cases:
  kernel-is-not-mirrored:
    dtypes: all
    args: {x: [[[[1, 2, 3], [4, 5, 6]]]], weight: [[[[1, 0], [0, 10]]]], bias: [3]}
    expect: {values: [[[[54, 65]]]]}
  groups-keep-channels-apart:
    args: {x: [[[[1]], [[2]], [[3]], [[4]]]], weight: [[[[1]], [[10]]], [[[2]], [[20]]]], groups: 2}
    expect: {values: [[[[21]], [[86]]]]}
  same-puts-the-odd-zero-last:
    args: {x: [[[[1, 2], [3, 4]]]], weight: [[[[1, 1], [1, 1]]]], padding: same}
    expect: {values: [[[[10, 6], [7, 4]]]]}
  strided-shortcut:  # libraries have a path of their own for one tap and a stride that divides the image
    args: {x: {shape: [5, 3, 14, 14]}, weight: {shape: [2, 3, 1, 1]}, stride: [2, 2]}
  kernel-does-not-fit:
    args: {x: {shape: [1, 1, 2, 2]}, weight: {shape: [1, 1, 3, 3]}}
    unspecified: JAX returns an empty tensor, and torch refuses.
  channels-differ:
    args: {x: {shape: [1, 3, 5, 5]}, weight: {shape: [2, 2, 3, 3]}}
    raises: shape
  zero-size-channels-differ:
    args: {x: {shape: [0, 3, 5, 5]}, weight: {shape: [2, 2, 3, 3]}}
    raises: shape
  groups-do-not-divide-the-filters:
    args: {x: {shape: [1, 4, 5, 5]}, weight: {shape: [3, 2, 3, 3]}, groups: 2}
    raises: shape
  resnet-stem:
    level: nightly
    dtypes: [float32, bfloat16]
    args: {x: {shape: [1, 3, 224, 224]}, weight: {shape: [64, 3, 7, 7]}, stride: [2, 2], padding: [3, 3]}
  resnet-block:
    level: nightly
    dtypes: [float32, bfloat16]
    args: {x: {shape: [2, 256, 14, 14]}, weight: {shape: [256, 256, 3, 3]}, padding: [1, 1]}
  mobilenet-depthwise:
    level: nightly
    args: {x: {shape: [1, 144, 56, 56]}, weight: {shape: [144, 1, 3, 3]}, stride: [2, 2], padding: [1, 1], groups: 144}
  vit-patches:
    level: nightly
    args: {x: {shape: [1, 3, 224, 224]}, weight: {shape: [768, 3, 16, 16]}, bias: {shape: [768]}, stride: [16, 16]}
