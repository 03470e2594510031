op: silu
extends: unary
summary: x * sigmoid(x), also called swish.
semantics: At -inf both the limit, 0, and the product's NaN are right.
reference: activation.silu
derivative: activation.silu
accuracy:
  kind: ulp
  ulp: 16
  zero_sign: open
  reason: A product can double the sigmoid's 8 ulp. The sigmoid may underflow before the result does.
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125]}
    expect: {values: [0.311229666, -0.268941421, 2.85772238, -0.0334642546, 9.99954602, -0.0585988283]}
  special-values:
    args: {x: [0, -200, 100, inf, -inf, nan]}
    expect: {values: [0, 0, 100, inf, 0, nan]}
