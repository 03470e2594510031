op: relu
extends: unary
summary: max(x, 0). NaN stays NaN.
reference: activation.relu
derivative: activation.relu
dtypes: {supported: real}
accuracy:
  kind: exact
  zero_sign: open
cases:
  special-values:
    args: {x: [-2, 0, 3, inf, -inf, nan]}
    expect: {values: [0, 0, 3, inf, 0, nan]}
