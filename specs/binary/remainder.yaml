op: remainder
extends: binary
summary: What is left of x after floor division by y. It has the sign of y, as in Python.
semantics: A zero has the sign of y too. An integer modulo zero may give anything or raise.
reference: binary.remainder
dtypes: {supported: real}
accuracy: exact
gradient: [x, y]
derivative: binary.remainder
cases:
  sign-of-the-divisor:
    dtypes: [int32, float32]
    args: {x: [7, -7, 7, -7], y: [3, 3, -3, -3]}
    expect: {values: [1, 2, -2, -1]}
  special-values:
    args: {x: [1, inf, 1, -1, -0.0, 0.0], y: [0, 2, inf, inf, 2, -2]}
    expect: {values: [nan, nan, 1, inf, 0.0, -0.0]}
