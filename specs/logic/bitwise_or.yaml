op: bitwise_or
extends: binary
summary: The OR of the bits of each pair of elements.
reference: logic.bitwise_or
dtypes: {supported: [bool, integer], unspecified: float32}
accuracy: exact
cases:
  twos-complement:
    args: {x: [12, -1, 0], y: [10, 5, 7]}
    expect: {values: [14, -1, 7]}
