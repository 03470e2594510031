op: tanh
extends: analytic
summary: The hyperbolic tangent of each element.
reference: unary.tanh
derivative: unary.tanh
cases:
  known-values:
    args: {x: [0.5, -1, 3, 10, 1e-10, -0.125]}
    expect: {values: [0.462117157, -0.761594156, 0.995054754, 0.999999996, 1.0e-10, -0.124353002]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, -90]}
    expect: {values: [0, -0.0, 1, -1, nan, -1]}
