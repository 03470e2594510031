op: erfinv
extends: unary
summary: The inverse of the error function.
semantics: Outside [-1, 1] it is NaN.
reference: unary.erfinv
derivative: unary.erfinv
args:
  x: {kind: tensor, typical: [-0.95, 0.95]}
cases:
  known-values:
    args: {x: [0.5, -0.25, 0.75, 1e-10, -0.875, 0.125]}
    expect: {values: [0.476936276, -0.225312055, 0.813419848, 8.86226925e-11, -1.08478704, 0.111235452]}
  special-values:
    args: {x: [-0.0, 1, -1, 2, inf, nan]}
    expect: {values: [-0.0, inf, -inf, nan, nan, nan]}
