op: digamma
extends: unary
summary: The derivative of lgamma.
semantics: At a zero it is the limit from that zero's side. At the poles -1, -2 and so on it has no sign, and is NaN.
reference: unary.digamma
derivative: unary.digamma
args:
  x: {kind: tensor, typical: [0.015625, 8]}
accuracy:
  kind: ulp
  reason: >-
    The recurrence and the reflection formula cancel at the zeros, so 8 eps of 1 and, for x < 0, of digamma(1 - x) are
    added.
cases:
  known-values:
    args: {x: [0.5, 1, 3, 100, -0.25, -7.25]}
    expect: {values: [-1.96351003, -0.577215665, 0.922784335, 4.60016185, 2.91413912, 5.18997721]}
  special-values:
    args: {x: [0, -0.0, -3, inf, -inf, nan]}
    expect: {values: [-inf, inf, nan, inf, nan, nan]}
