op: sigmoid
extends: unary
summary: 1 / (1 + exp(-x)).
reference: activation.sigmoid
derivative: activation.sigmoid
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125]}
    expect: {values: [0.622459331, 0.268941421, 0.952574127, 0.00669285092, 0.999954602, 0.468790627]}
  special-values:
    args: {x: [0, -200, 100, inf, -inf, nan]}
    expect: {values: [0.5, 0, 1, 1, 0, nan]}
