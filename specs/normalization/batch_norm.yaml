op: batch_norm
extends: normalization
summary: Standardise each channel of x, then scale and shift it.
semantics: >-
  (x - mean) / sqrt(variance + eps) * weight + bias, where x is (batch, channels, ...) and the rest have one element for
  each channel. Without `mean` and `variance`, as in training, they are the batch's own, and the variance is biased;
  a single element in each channel is then unspecified.
  With `momentum` it trains too, and `mean` and `variance` are running statistics. Each moves by that share towards the
  batch's own, of which the variance is here unbiased, and the op returns their new values after the result.
reference: normalization.batch_norm
generator: normalization.batch_norm
args:
  x: {kind: tensor, rank: [2, 5]}
  mean: {kind: tensor, shape: [channels], optional: true}
  variance: {kind: tensor, shape: [channels], optional: true, domain: [0.0625, 64]}
  weight: {kind: tensor, shape: [channels], optional: true}
  bias: {kind: tensor, shape: [channels], optional: true}
  momentum:
    {kind: choice, among: [0.125, 0.75, 1.0, 0.0], default: null, keyword: normalization.tracking, updates: [mean, variance]}
  eps: {kind: choice, among: [1.0e-5, 1.0e-3], default: 1.0e-5}
  parameter_dtype: {kind: wider-dtype, tensors: [mean, variance, weight, bias], keyword: keywords.batch_norm}
gradient: [x, weight, bias]
derivative: normalization.batch_norm
cases:
  given-statistics:
    dtypes: all
    args: {x: [[4, 8]], mean: [1, 2], variance: [9, 9], weight: [1, 2], bias: [0, 1], eps: 0.001}
    expect: {values: [[0.9999444490736454, 4.999777796294582]]}
  variance-of-the-batch-is-biased:
    args: {x: [[1], [1], [7], [7]], eps: 0.001}
    expect: {values: [[-0.99994445], [-0.99994445], [0.99994445], [0.99994445]]}
  resnet:
    level: nightly
    dtypes: all
    args: {x: {shape: [4, 64, 56, 56]}, weight: {shape: [64]}, bias: {shape: [64]}}
  lone-bias-of-another-length:
    args: {x: {shape: [2, 1]}, mean: null, variance: null, weight: null, bias: [1, 1, 1]}
    raises: shape
