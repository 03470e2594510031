op: logit
extends: unary
summary: log(x / (1 - x)) of each element, which undoes the sigmoid.
semantics: Outside [0, 1] it is NaN. With `eps`, x is first clipped to [eps, 1 - eps], so only a NaN gives no finite result.
reference: unary.logit
derivative: unary.logit
args:
  x: {kind: tensor, typical: [0, 1]}
  eps: {kind: choice, among: [0.25, 1.0e-6], default: null, keyword: true}
accuracy:
  kind: ulp
  zero_sign: open
  reason: Near a half the quotient is about 1, and its logarithm keeps the whole of its two roundings.
cases:
  known-values:
    args: {x: [0.25, 0.5, 0.875, 0, 1, 2]}
    expect: {values: [-1.09861229, 0, 1.94591015, -inf, inf, nan]}
  clipped:
    args: {x: [-1, 0.5, 1], eps: 0.25}
    expect: {values: [-1.09861229, 0, 1.09861229]}
