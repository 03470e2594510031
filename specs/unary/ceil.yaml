op: ceil
extends: rounding
summary: The smallest whole number that is not below each element.
reference: unary.ceil
gradient: x
derivative: unary.flat
cases:
  fractions:
    args: {x: [2.5, -2.5, 1.5, -0.25, 0.75]}
    expect: {values: [3, -2, 2, -0.0, 1]}
