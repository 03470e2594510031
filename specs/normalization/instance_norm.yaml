op: instance_norm
extends: normalization
summary: Standardise each channel of each sample, then scale and shift it.
semantics: >-
  (x - mean) / sqrt(variance + eps) * weight + bias, with the biased variance. x is (batch, channels, *spatial), and weight
  and bias have one element for each channel. A channel of a single element is unspecified.
reference: normalization.instance_norm
generator: normalization.instance_norm
args:
  x: {kind: tensor, rank: [3, 5]}
  weight: {kind: tensor, shape: [channels], optional: true}
  bias: {kind: tensor, shape: [channels], optional: true}
  eps: {kind: choice, among: [1.0e-5, 1.0e-3], default: 1.0e-5}
gradient: [x, weight, bias]
derivative: normalization.instance_norm
cases:
  samples-and-channels-are-apart:
    args: {x: [[[1, 7], [26, 20]], [[9, 3], [0, 6]]], weight: [1, 2], bias: [0, 10], eps: 0.001}
    expect: {values: [[[-0.99994445, 0.99994445], [11.9998889, 8.0001111]], [[0.99994445, -0.99994445], [8.0001111, 11.9998889]]]}
  three-weights-for-two-channels:
    args: {x: {shape: [1, 2, 4]}, weight: {shape: [3]}, bias: {shape: [2]}}
    raises: shape
