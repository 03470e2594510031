op: hardswish
extends: unary
summary: x * hardsigmoid(x), which is 0 below -3 and x above 3.
semantics: At -inf both the limit, 0, and the product's NaN are right.
reference: activation.hardswish
derivative: activation.hardswish
accuracy:
  kind: ulp
  ulp: 3
  zero_sign: open
  reason: Computed as x / 6 + 1 / 2 the gate cancels near -3, so one eps of |x| is added between -3 and 3.
cases:
  special-values:
    args: {x: [-4, 1.5, 4, inf, -inf, nan]}
    expect: {values: [0, 1.125, 4, inf, 0, nan]}
