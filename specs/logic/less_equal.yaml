op: less_equal
extends: comparison
summary: Whether each element of x is at most that of y. False beside a NaN.
reference: logic.less_equal
cases:
  special-values:
    args: {x: [1, 2, 3, -0.0, nan, inf], y: [2, 2, 2, 0.0, nan, inf]}
    expect: {values: [true, true, false, true, false, true]}
