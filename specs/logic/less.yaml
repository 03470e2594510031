op: less
extends: comparison
summary: Whether each element of x is less than that of y. False beside a NaN.
reference: logic.less
cases:
  special-values:
    args: {x: [1, 2, 3, -0.0, nan, inf], y: [2, 2, 2, 0.0, nan, inf]}
    expect: {values: [true, false, false, false, false, false]}
