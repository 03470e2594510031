op: rms_norm
extends: normalization
summary: Divide x by its root mean square over its last axes, then scale each element.
semantics: x / sqrt(mean(x^2) + eps) * weight. `normalized_shape` and weight have the shape of those axes.
reference: normalization.rms_norm
generator: normalization.rms_norm
args:
  x: {kind: tensor}
  normalized_shape: {kind: value, forms: [list, tuple]}
  weight: {kind: tensor, shape: ["..."], optional: true}
  eps: {kind: choice, among: [1.0e-5, 1.0e-6, 1.0e-3], default: 1.0e-5}
  parameter_dtype: {kind: wider-dtype, tensors: weight, keyword: keywords.rms_norm}
gradient: [x, weight]
derivative: normalization.rms_norm
cases:
  mean-is-not-subtracted:
    dtypes: all
    args: {x: [[3, 3, 3, -3]], normalized_shape: [4], weight: [1, 2, 3, 4], eps: 0.001}
    expect: {values: [[0.9999444490736454, 1.9998888981472908, 2.999833347220936, -3.9997777962945817]]}
  zeros-stay-zero:
    args: {x: [[0, 0, 0, 0]], normalized_shape: [4]}
    expect: {values: [[0, 0, 0, 0]]}
  three-weights-for-one-element:
    args: {x: {shape: [2, 1]}, normalized_shape: [1], weight: {shape: [3]}}
    raises: shape
  llama:
    level: nightly
    dtypes: all
    args: {x: {shape: [1, 64, 4096]}, normalized_shape: [4096], weight: {shape: [4096]}}
