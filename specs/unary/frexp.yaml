op: frexp
extends: unary
summary: A mantissa of magnitude in [0.5, 1) and an integer exponent, such that mantissa * 2^exponent is each element.
semantics: As in C, a zero, an infinity and a NaN are their own mantissas. A zero has the exponent 0, and the others any.
reference: unary.frexp
derivative: unary.frexp
result: [same, int32]
accuracy: exact
cases:
  known-values:
    args: {x: [1, -6, 0.375, 0]}
    expect: [{values: [0.5, -0.75, 0.75, 0]}, {values: [1, 3, -1, 0]}]
