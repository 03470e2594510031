op: not_equal
extends: comparison
summary: Whether each element of x differs from that of y. NaN equals nothing, and -0 equals 0.
reference: logic.not_equal
dtypes: {supported: all}
cases:
  special-values:
    args: {x: [1, 2, 3, -0.0, nan, inf], y: [2, 2, 2, 0.0, nan, inf]}
    expect: {values: [true, false, true, false, true, false]}
