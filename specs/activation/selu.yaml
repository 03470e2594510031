op: selu
extends: unary
summary: 1.0507... times elu with an alpha of 1.6732..., the constants that keep a mean of 0 and a variance of 1.
reference: activation.selu
derivative: activation.selu
accuracy:
  kind: ulp
  zero_sign: open
  reason: The defining formula exp(x) - 1 cancels near 0, so one eps of its terms is added for x < 0.
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125]}
    expect: {values: [0.525350494, -1.11133074, 3.15210296, -1.74625336, 10.5070099, -0.206582118]}
  special-values:
    args: {x: [0, -100, 100, inf, -inf, nan]}
    expect: {values: [0, -1.75809934, 105.070099, inf, -1.75809934, nan]}
