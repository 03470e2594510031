op: expm1
extends: analytic
summary: exp(x) - 1, accurate for small x too.
reference: unary.expm1
derivative: unary.expm1
cases:
  known-values:
    args: {x: [1, -1, 1e-10, -1e-5, 20, 88]}
    expect: {values: [1.71828183, -0.632120559, 1.0e-10, -9.99995e-6, 485165194, 1.65163625e+38]}
  special-values:
    args: {x: [0, -0.0, -inf, inf, nan, 89]}
    expect: {values: [0, -0.0, -1, inf, nan, inf]}
