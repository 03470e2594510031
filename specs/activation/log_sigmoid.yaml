op: log_sigmoid
extends: unary
summary: log(sigmoid(x)), accurate in both tails.
reference: activation.log_sigmoid
derivative: activation.log_sigmoid
accuracy:
  kind: ulp
  zero_sign: open
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125]}
    expect: {values: [-0.474076984, -1.31326169, -0.0485873516, -5.00671535, -4.53988992e-5, -0.757599035]}
  special-values:
    args: {x: [0, -200, 200, inf, -inf, nan]}
    expect: {values: [-0.693147181, -200, 0, 0, -inf, nan]}
