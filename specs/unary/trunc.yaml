op: trunc
extends: rounding
summary: Each element without its fraction.
reference: unary.trunc
gradient: x
derivative: unary.flat
cases:
  fractions:
    args: {x: [2.5, -2.5, 1.5, -0.25, 0.75]}
    expect: {values: [2, -2, 1, -0.0, 0]}
