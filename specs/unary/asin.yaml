op: asin
extends: analytic
summary: The inverse sine of each element, from -pi/2 to pi/2.
semantics: A real outside [-1, 1] gives NaN; those parts of the real axis are the complex branch cuts.
reference: unary.asin
derivative: unary.asin
args:
  x: {kind: tensor, typical: [-0.95, 0.95]}
cases:
  known-values:
    args: {x: [0.5, -0.25, 0.75, 1e-10, -0.875, 0.125]}
    expect: {values: [0.523598776, -0.252680255, 0.848062079, 1.0e-10, -1.06543582, 0.125327831]}
  special-values:
    args: {x: [-0.0, 1, -1, 2, inf, nan]}
    expect: {values: [-0.0, 1.57079633, -1.57079633, nan, nan, nan]}
