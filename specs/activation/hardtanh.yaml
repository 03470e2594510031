op: hardtanh
extends: unary
summary: x clipped to [low, high]. NaN stays NaN.
reference: activation.hardtanh
derivative: activation.hardtanh
generator: activation.hardtanh
args:
  low: {kind: value, default: -1.0}
  high: {kind: value, default: 1.0}
accuracy:
  kind: exact
  zero_sign: open
cases:
  special-values:
    args: {x: [-2, 0.5, 7, inf, -inf, nan]}
    expect: {values: [-1, 0.5, 1, 1, -1, nan]}
  other-bounds:
    args: {x: [-2, -0.25, 0.5, 2, 3, 7], low: -0.5, high: 2.5}
    expect: {values: [-0.5, -0.25, 0.5, 2, 2.5, 2.5]}
  crossed-bounds:
    args: {x: [-2, -0.25, 0.5, 2, 3, 7], low: 1.0, high: -1.0}
    unspecified: As for clip, either bound may win, or the call may be refused.
