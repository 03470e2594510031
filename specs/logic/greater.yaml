op: greater
extends: comparison
summary: Whether each element of x is greater than that of y. False beside a NaN.
reference: logic.greater
cases:
  special-values:
    args: {x: [1, 2, 3, -0.0, nan, inf], y: [2, 2, 2, 0.0, nan, inf]}
    expect: {values: [false, false, true, false, false, false]}
