op: fmod
extends: binary
summary: What is left of x after truncating division by y. It has the sign of x, as in C.
semantics: The result is always exact. An integer modulo zero may give anything or raise.
reference: binary.fmod
dtypes: {supported: real}
accuracy: exact
gradient: [x, y]
derivative: binary.fmod
cases:
  sign-of-the-dividend:
    dtypes: [int32, float32]
    args: {x: [7, -7, 7, -7], y: [3, 3, -3, -3]}
    expect: {values: [1, -1, 1, -1]}
  special-values:
    args: {x: [1, inf, -1, -6], y: [0, 2, inf, 3]}
    expect: {values: [nan, nan, -1, -0.0]}
