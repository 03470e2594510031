op: cosh
extends: analytic
summary: The hyperbolic cosine of each element.
reference: unary.cosh
derivative: unary.cosh
cases:
  known-values:
    args: {x: [0.5, -1, 3, 10, 1e-10, -0.125]}
    expect: {values: [1.12762597, 1.54308063, 10.067662, 11013.2329, 1, 1.00782268]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, -90]}
    expect: {values: [1, 1, inf, inf, nan, inf]}
