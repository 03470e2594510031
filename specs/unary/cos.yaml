op: cos
extends: analytic
summary: The cosine of each element, in radians.
reference: unary.cos
derivative: unary.cos
cases:
  known-values:
    args: {x: [0.5, -1, 3, 100, 1e-10, 1048576]}
    expect: {values: [0.877582562, 0.540302306, -0.989992497, 0.862318872, 1, 0.943808394]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, 1e-30]}
    expect: {values: [1, 1, nan, nan, nan, 1]}
