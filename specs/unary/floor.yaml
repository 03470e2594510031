op: floor
extends: rounding
summary: The largest whole number that is not above each element.
reference: unary.floor
gradient: x
derivative: unary.flat
cases:
  fractions:
    args: {x: [2.5, -2.5, 1.5, -0.25, 0.75]}
    expect: {values: [2, -3, 1, -1, 0]}
