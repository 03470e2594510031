op: relu6
extends: unary
summary: x clipped to [0, 6]. NaN stays NaN.
reference: activation.relu6
derivative: activation.relu6
dtypes: {supported: real}
accuracy:
  kind: exact
  zero_sign: open
cases:
  special-values:
    args: {x: [-2, 3, 7, inf, -inf, nan]}
    expect: {values: [0, 3, 6, 6, 0, nan]}
