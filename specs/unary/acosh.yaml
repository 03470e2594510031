op: acosh
extends: analytic
summary: The inverse hyperbolic cosine of each element, 0 or more.
semantics: A real below 1 gives NaN; that part of the real axis is the complex branch cut.
reference: unary.acosh
derivative: unary.acosh
args:
  x: {kind: tensor, typical: [1.05, 8]}
cases:
  known-values:
    args: {x: [1.125, 1.5, 2, 3, 10, 100]}
    expect: {values: [0.494932923, 0.96242365, 1.3169579, 1.76274717, 2.99322285, 5.29829237]}
  special-values:
    args: {x: [1, 0.5, inf, -inf, nan, 1e30]}
    expect: {values: [0, nan, inf, nan, nan, 69.7707]}
