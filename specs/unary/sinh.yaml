op: sinh
extends: analytic
summary: The hyperbolic sine of each element.
reference: unary.sinh
derivative: unary.sinh
cases:
  known-values:
    args: {x: [0.5, -1, 3, 10, 1e-10, -0.125]}
    expect: {values: [0.521095305, -1.17520119, 10.0178749, 11013.2329, 1.0e-10, -0.125325775]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, -90]}
    expect: {values: [0, -0.0, inf, -inf, nan, -inf]}
