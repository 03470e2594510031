op: atanh
extends: analytic
summary: The inverse hyperbolic tangent of each element.
semantics: A real outside [-1, 1] gives NaN; those parts of the real axis are the complex branch cuts.
reference: unary.atanh
derivative: unary.atanh
args:
  x: {kind: tensor, typical: [-0.95, 0.95]}
cases:
  known-values:
    args: {x: [0.5, -0.25, 0.75, 1e-10, -0.875, 0.125]}
    expect: {values: [0.549306144, -0.255412812, 0.972955075, 1.0e-10, -1.3540251, 0.125657214]}
  special-values:
    args: {x: [-0.0, 1, -1, 2, inf, nan]}
    expect: {values: [-0.0, inf, -inf, nan, nan, nan]}
