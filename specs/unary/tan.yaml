op: tan
extends: analytic
summary: The tangent of each element, in radians.
reference: unary.tan
derivative: unary.tan
args:
  x: {kind: tensor, typical: [-1.5, 1.5]}
cases:
  known-values:
    args: {x: [0.5, -1, 3, 100, 1e-10, 1048576]}
    expect: {values: [0.54630249, -1.55740772, -0.142546543, -0.587213915, 1.0e-10, 0.35016974]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, 1e-30]}
    expect: {values: [0, -0.0, nan, nan, nan, 1e-30]}
