op: lgamma
extends: unary
summary: The logarithm of the magnitude of the gamma function.
semantics: It is +inf at the poles 0, -1, -2 and so on, and at both infinities, as in C.
reference: unary.lgamma
derivative: unary.lgamma
args:
  x: {kind: tensor, typical: [0.015625, 8]}
accuracy:
  kind: ulp
  zero_sign: open
  reason: >-
    Series and the reflection formula cancel at the zeros, so 8 eps of 1 and, for x < 0, of lgamma(1 - x) are added.
cases:
  known-values:
    args: {x: [0.5, 1.5, 3, 100, -0.5, -7.25]}
    expect: {values: [0.572364943, -0.120782238, 0.693147181, 359.134205, 1.26551212, -7.54188344]}
  special-values:
    args: {x: [0, -3, inf, -inf, nan, 1]}
    expect: {values: [inf, inf, inf, inf, nan, 0]}
