op: heaviside
extends: binary
summary: 0 where x is negative, 1 where it is positive, and y where it is zero.
semantics: An x that is NaN may give anything. NumPy gives NaN, and the definitions of torch and Paddle have no such case.
reference: binary.heaviside
dtypes: {supported: floating, unspecified: int32}
accuracy: {kind: exact, zero_sign: open}
gradient: [x, y]
derivative: binary.heaviside
cases:
  steps:
    args: {x: [-2, 0, -0.0, 3, -inf], y: [7, 0.5, 4, nan, 7]}
    expect: {values: [0, 0.5, 4, 1, 0]}
