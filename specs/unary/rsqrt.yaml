op: rsqrt
extends: unary
summary: 1 divided by the square root of each element.
reference: unary.rsqrt
derivative: unary.rsqrt
args:
  x: {kind: tensor, typical: [0.015625, 8]}
cases:
  special-values:
    args: {x: [4, 0.25, 0, -0.0, -1, inf]}
    expect: {values: [0.5, 2, inf, -inf, nan, 0]}
