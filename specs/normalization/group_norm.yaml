op: group_norm
extends: normalization
summary: Standardise each group of channels in each sample, then scale and shift each channel.
semantics: >-
  (x - mean) / sqrt(variance + eps) * weight + bias, with the biased variance. x is (batch, channels, ...), and a group
  is a run of channels / groups channels. A group of a single element is unspecified.
reference: normalization.group_norm
generator: normalization.group_norm
args:
  x: {kind: tensor, rank: [2, 5]}
  groups: {kind: value, invalid: {zero: 0, does-not-divide: 7}}
  weight: {kind: tensor, shape: [channels], optional: true}
  bias: {kind: tensor, shape: [channels], optional: true}
  eps: {kind: choice, among: [1.0e-5, 1.0e-3], default: 1.0e-5}
  parameter_dtype: {kind: wider-dtype, tensors: [weight, bias], keyword: keywords.group_norm}
gradient: [x, weight, bias]
derivative: normalization.group_norm
cases:
  groups-are-runs-of-channels:
    dtypes: all
    args: {x: [[[1], [7], [26], [20]]], groups: 2, weight: [1, 2, 3, 4], eps: 0.001}
    expect: {values: [[[-0.9999444490736454], [1.9998888981472908], [2.999833347220936], [-3.9997777962945817]]]}
  empty-batch:
    args: {x: {shape: [0, 2, 3]}, groups: 2, weight: {shape: [2]}, bias: {shape: [2]}}
    expect: {shape: [0, 2, 3]}
  empty-groups:
    args: {x: {shape: [1, 2, 0]}, groups: 2, weight: {shape: [2]}, bias: {shape: [2]}}
    expect: {shape: [1, 2, 0]}
  stable-diffusion:
    level: nightly
    dtypes: all
    args: {x: {shape: [1, 320, 32, 32]}, groups: 32, weight: {shape: [320]}, bias: {shape: [320]}}
