op: sin
extends: analytic
summary: The sine of each element, in radians.
reference: unary.sin
derivative: unary.sin
cases:
  known-values:
    args: {x: [0.5, -1, 3, 100, 1e-10, 1048576]}
    expect: {values: [0.479425539, -0.841470985, 0.141120008, -0.506365641, 1.0e-10, 0.33049314]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, 1e-30]}
    expect: {values: [0, -0.0, nan, nan, nan, 1e-30]}
