op: acos
extends: analytic
summary: The inverse cosine of each element, from 0 to pi.
semantics: A real outside [-1, 1] gives NaN; those parts of the real axis are the complex branch cuts.
reference: unary.acos
derivative: unary.acos
args:
  x: {kind: tensor, typical: [-0.95, 0.95]}
cases:
  known-values:
    args: {x: [0.5, -0.25, 0.75, 1e-10, -0.875, 0.125]}
    expect: {values: [1.04719755, 1.82347658, 0.722734248, 1.57079633, 2.63623214, 1.4454685]}
  special-values:
    args: {x: [0, 1, -1, 2, inf, nan]}
    expect: {values: [1.57079633, 0, 3.14159265, nan, nan, nan]}
