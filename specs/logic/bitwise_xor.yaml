op: bitwise_xor
extends: binary
summary: The XOR of the bits of each pair of elements.
reference: logic.bitwise_xor
dtypes: {supported: [bool, integer], unspecified: float32}
accuracy: exact
cases:
  twos-complement:
    args: {x: [12, -1, 0], y: [10, 5, 7]}
    expect: {values: [6, -6, 7]}
