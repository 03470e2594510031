op: equal
extends: comparison
summary: Whether each element of x equals that of y. NaN equals nothing, and -0 equals 0.
reference: logic.equal
dtypes: {supported: all}
cases:
  special-values:
    args: {x: [1, 2, 3, -0.0, nan, inf], y: [2, 2, 2, 0.0, nan, inf]}
    expect: {values: [false, true, false, true, false, true]}
