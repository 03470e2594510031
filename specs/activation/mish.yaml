op: mish
extends: unary
summary: x * tanh(softplus(x)).
semantics: At -inf both the limit, 0, and the product's NaN are right.
reference: activation.mish
derivative: activation.mish
accuracy:
  kind: ulp
  ulp: 16
  zero_sign: open
  reason: Two functions of 8 ulp each. The softplus may underflow before the result does.
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125]}
    expect: {values: [0.375245211, -0.303401461, 2.986535, -0.0335762377, 9.99999996, -0.0699799072]}
  special-values:
    args: {x: [0, -200, 100, inf, -inf, nan]}
    expect: {values: [0, 0, 100, inf, 0, nan]}
