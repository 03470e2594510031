op: reciprocal
extends: analytic
summary: 1 divided by each element.
semantics: >-
  The Array API asks that a real result be correctly rounded. Here it has the usual budget of ulps, since vector units
  and accelerators refine an estimate.
reference: unary.reciprocal
derivative: unary.reciprocal
cases:
  special-values:
    args: {x: [4, -0.5, 0, -0.0, -inf, nan]}
    expect: {values: [0.25, -2, inf, -inf, -0.0, nan]}
  complex-values:
    dtypes: complex64
    args: {x: [3+4j, 2j]}
    expect: {values: [0.12-0.16j, 0-0.5j]}
