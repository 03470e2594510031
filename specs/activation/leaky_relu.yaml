op: leaky_relu
extends: unary
summary: x where it is positive, and slope * x elsewhere.
reference: activation.leaky_relu
derivative: activation.leaky_relu
args:
  slope: {kind: choice, among: [0.01, 0.2, 1.5, -0.5], default: 0.01}
accuracy:
  kind: ulp
  ulp: 2
  zero_sign: open
  reason: The slope and the product are each rounded.
cases:
  special-values:
    args: {x: [-2, 0, 3, inf, -inf, nan]}
    expect: {values: [-0.02, 0, 3, inf, -inf, nan]}
  slope-above-one:
    args: {x: [-2, -1, 0, 1, 2, 3], slope: 1.5}
    expect: {values: [-3, -1.5, 0, 1, 2, 3]}
