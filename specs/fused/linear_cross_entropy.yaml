op: linear_cross_entropy
summary: The cross_entropy of the logits x @ weight.T + bias, which a kernel need never hold all at once.
semantics: >-
  x is (tokens, width), weight is (classes, width), and target has a class for each token. The other arguments are as in
  cross_entropy. Anything is right for a token whose logits may overflow, and for an ignored one that holds a NaN.
reference: fused.linear_cross_entropy
generator: fused.linear_cross_entropy
derivative: fused.linear_cross_entropy
args:
  x: {kind: tensor}
  weight: {kind: tensor}
  target: {kind: tensor, shape: [tokens], dtype: int64, holds: labels}
  bias: {kind: tensor, shape: [classes], optional: true}
  ignore_index: {kind: value, default: -100}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
  label_smoothing: {kind: choice, among: [0.0, 0.125], default: 0.0}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: The bound of cross_entropy, and what the error of the logits adds. They may be rounded to the input's type.
gradient: [x, weight, bias]
cases:
  ignored-tokens-do-not-count:
    args: {x: [[1, 2], [9, -1]], weight: [[1, 1], [3, 0], [-1, 2]], target: [2, -100]}
    expect: {values: 1.09861229}
  target-past-the-classes:
    args: {x: [[1, 2]], weight: [[1, 1], [3, 0]], target: [2]}
    raises: index
