op: bitwise_right_shift
extends: binary
summary: Each element of x shifted right by y bits. A negative element stays negative.
semantics: A shift by a negative count, or by the dtype's width or more, may give anything or raise.
reference: logic.bitwise_right_shift
args:
  y: {kind: tensor, broadcasts_with: x, domain: [0, 63], typical: [0, 7], forms: [scalar]}
dtypes: {supported: integer, unspecified: float32}
accuracy: exact
cases:
  known-values:
    args: {x: [16, -7, -1, 5], y: [4, 1, 31, 0]}
    expect: {values: [1, -4, -1, 5]}
  count-out-of-range:
    args: {x: [1, 1, -1, -1], y: [32, -1, 1000, -2147483648]}
    unspecified: The Array API leaves it to the implementation.
