op: hardsigmoid
extends: unary
summary: x / 6 + 1 / 2, clipped to [0, 1]. NaN stays NaN.
reference: activation.hardsigmoid
derivative: activation.hardsigmoid
accuracy:
  kind: ulp
  ulp: 2
  zero_sign: open
  reason: Computed as x / 6 + 1 / 2 it cancels near -3, so one eps is added between -3 and 3.
cases:
  special-values:
    args: {x: [-4, 1.5, 4, inf, -inf, nan]}
    expect: {values: [0, 0.75, 1, 1, 0, nan]}
