op: erfc
extends: unary
summary: 1 - erf(x), accurate for large x too.
reference: unary.erfc
derivative: unary.erfc
accuracy:
  kind: ulp
  reason: The tail is exp(-x^2) times a rational function, and rounding x^2 adds x^2 / 2 eps of the result.
cases:
  known-values:
    args: {x: [0.5, -1, 3, 9, 1e-10, -0.125]}
    expect: {values: [0.479500122, 1.84270079, 2.2090497e-5, 4.13703175e-37, 1, 1.1403162]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, -90]}
    expect: {values: [1, 1, 0, 2, nan, 2]}
