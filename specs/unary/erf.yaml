op: erf
extends: unary
summary: The error function of each element.
reference: unary.erf
derivative: unary.erf
cases:
  known-values:
    args: {x: [0.5, -1, 3, 10, 1e-10, -0.125]}
    expect: {values: [0.520499878, -0.842700793, 0.99997791, 1, 1.12837917e-10, -0.140316205]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, -90]}
    expect: {values: [0, -0.0, 1, -1, nan, -1]}
