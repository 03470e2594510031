op: log1p
extends: analytic
summary: log(1 + x), accurate for small x too.
semantics: A real below -1 gives NaN. The complex branch cut is the real axis below -1.
reference: unary.log1p
derivative: unary.log1p
args:
  x: {kind: tensor, typical: [-0.9, 8]}
cases:
  known-values:
    args: {x: [1, -0.5, 1e-10, -1e-5, 20, 1e30]}
    expect: {values: [0.693147181, -0.693147181, 1.0e-10, -1.000005e-5, 3.04452244, 69.0775528]}
  special-values:
    args: {x: [0, -0.0, -1, -2, inf, nan]}
    expect: {values: [0, -0.0, -inf, nan, inf, nan]}
