op: copysign
extends: binary
summary: The magnitude of x with the sign bit of y, for each pair of elements.
reference: binary.copysign
dtypes: {supported: floating, unspecified: int32}
accuracy: exact
gradient: [x]
derivative: binary.copysign
cases:
  signs:
    args: {x: [2, -2, 2, 0.0, inf], y: [-1, 0.0, -0.0, -5, -inf]}
    expect: {values: [-2, 2, -2, -0.0, -inf]}
