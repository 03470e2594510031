op: exp
extends: analytic
summary: e to the power of each element.
reference: unary.exp
derivative: unary.exp
cases:
  known-values:
    args: {x: [0, 1, -inf, inf, nan, 89]}
    expect: {values: [1, 2.718281828459045, 0, inf, nan, inf]}
