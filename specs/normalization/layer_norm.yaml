op: layer_norm
extends: normalization
summary: Standardise x over its last axes, then scale and shift each element.
semantics: >-
  (x - mean) / sqrt(variance + eps) * weight + bias, with the biased variance. `normalized_shape`, weight and bias
  have the shape of those axes.
reference: normalization.layer_norm
generator: normalization.layer_norm
args:
  x: {kind: tensor}
  normalized_shape: {kind: value, forms: [list, tuple]}
  weight: {kind: tensor, shape: ["..."], optional: true}
  bias: {kind: tensor, shape: ["..."], optional: true}
  eps: {kind: choice, among: [1.0e-5, 1.0e-6, 1.0e-3], default: 1.0e-5}
  parameter_dtype: {kind: wider-dtype, tensors: [weight, bias], keyword: keywords.layer_norm}
gradient: [x, weight, bias]
derivative: normalization.layer_norm
cases:
  eps-is-under-the-root:
    dtypes: all
    args: {x: [[1, 1, 7, 7]], normalized_shape: [4], weight: [1, 2, 3, 4], bias: [0, 0, 0, 1], eps: 0.001}
    expect: {values: [[-0.9999444490736454, -1.9998888981472908, 2.999833347220936, 4.999777796294582]]}
  constant-row-gives-the-bias:
    args: {x: [[3, 3, 3, 3]], normalized_shape: [4], bias: [1, 2, 3, 4]}
    expect: {values: [[1, 2, 3, 4]]}
  vector:
    args: {x: {shape: [5]}, normalized_shape: [5]}
  bert:
    level: nightly
    dtypes: all
    args: {x: {shape: [2, 128, 768]}, normalized_shape: [768], weight: {shape: [768]}, bias: {shape: [768]}, eps: 1.0e-12}
  gpt-3:
    level: nightly
    args: {x: {shape: [1, 16, 12288]}, normalized_shape: [12288], weight: {shape: [12288]}, bias: {shape: [12288]}}
