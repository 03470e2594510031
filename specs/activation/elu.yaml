op: elu
extends: unary
summary: x where it is positive, and alpha * (exp(x) - 1) elsewhere.
reference: activation.elu
derivative: activation.elu
args:
  alpha: {kind: choice, among: [1.0, 0.3, 2.0, -1.0], default: 1.0}
accuracy:
  kind: ulp
  zero_sign: open
  reason: The defining formula exp(x) - 1 cancels near 0, so one eps of its terms is added for x < 0.
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125], alpha: 0.5}
    expect: {values: [0.5, -0.316060279, 3, -0.496631027, 10, -0.0587515487]}
  special-values:
    args: {x: [0, -100, 100, inf, -inf, nan]}
    expect: {values: [0, -1, 100, inf, -1, nan]}
