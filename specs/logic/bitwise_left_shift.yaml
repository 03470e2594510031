op: bitwise_left_shift
extends: binary
summary: Each element of x shifted left by y bits. The bits that leave are lost.
semantics: A shift by a negative count, or by the dtype's width or more, may give anything or raise.
reference: logic.bitwise_left_shift
args:
  y: {kind: tensor, broadcasts_with: x, domain: [0, 63], typical: [0, 7], forms: [scalar]}
dtypes: {supported: integer, unspecified: float32}
accuracy: exact
cases:
  known-values:
    args: {x: [1, -3, 3, 5], y: [4, 1, 31, 0]}
    expect: {values: [16, -6, -2147483648, 5]}
  count-out-of-range:
    args: {x: [1, 1, -1, -1], y: [32, -1, 1000, -2147483648]}
    unspecified: The Array API leaves it to the implementation.
