op: sqrt
extends: analytic
summary: The square root of each element.
semantics: >-
  A negative real gives NaN. The complex root has a real part of 0 or more, and a branch cut along the negative real
  axis. The Array API asks that a real result be correctly rounded. Here it has the usual budget of ulps, since vector
  units and accelerators refine an estimate.
reference: unary.sqrt
derivative: unary.sqrt
args:
  x: {kind: tensor, typical: [0.015625, 8]}
cases:
  special-values:
    args: {x: [4, 2, -0.0, -1, inf, -inf]}
    expect: {values: [2, 1.41421356, -0.0, nan, inf, nan]}
  complex-values:
    dtypes: complex64
    args: {x: [3+4j, -4+0j]}
    expect: {values: [2+1j, 0+2j]}
