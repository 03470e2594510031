op: asinh
extends: analytic
summary: The inverse hyperbolic sine of each element.
semantics: The complex branch cuts are the imaginary axis beyond i and -i.
reference: unary.asinh
derivative: unary.asinh
cases:
  known-values:
    args: {x: [0.5, -1, 3, 10, 1e-10, -0.125]}
    expect: {values: [0.481211825, -0.881373587, 1.81844646, 2.99822295, 1.0e-10, -0.124676747]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, -1e30]}
    expect: {values: [0, -0.0, inf, -inf, nan, -69.7707]}
