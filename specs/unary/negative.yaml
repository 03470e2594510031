op: negative
extends: unary
summary: Each element with its sign changed.
semantics: Unsigned integers wrap. The most negative integer has no opposite in its dtype, and may give anything.
reference: unary.negative
derivative: unary.negative
dtypes: {supported: numeric}
accuracy: exact
cases:
  special-values:
    args: {x: [2.5, 0, -0.0, -inf, nan]}
    expect: {values: [-2.5, -0.0, 0, inf, nan]}
  unsigned-wraps:
    dtypes: uint8
    args: {x: [0, 1, 200]}
    expect: {values: [0, 255, 56]}
