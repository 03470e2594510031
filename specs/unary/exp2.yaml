op: exp2
extends: unary
summary: 2 to the power of each element.
reference: unary.exp2
derivative: unary.exp2
cases:
  special-values:
    args: {x: [0, -1, 0.5, 127, 128, -inf]}
    expect: {values: [1, 0.5, 1.41421356, 1.70141183e38, inf, 0]}
