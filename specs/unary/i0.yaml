op: i0
extends: unary
summary: The modified Bessel function of the first kind and of order 0, of each element.
semantics: It is +inf at both infinities.
reference: unary.i0
derivative: unary.i0
cases:
  known-values:
    args: {x: [0, 1, -2, 10]}
    expect: {values: [1, 1.26606588, 2.2795853, 2815.71663]}
