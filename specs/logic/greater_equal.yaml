op: greater_equal
extends: comparison
summary: Whether each element of x is at least that of y. False beside a NaN.
reference: logic.greater_equal
cases:
  special-values:
    args: {x: [1, 2, 3, -0.0, nan, inf], y: [2, 2, 2, 0.0, nan, inf]}
    expect: {values: [false, true, true, true, false, true]}
