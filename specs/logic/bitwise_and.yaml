op: bitwise_and
extends: binary
summary: The AND of the bits of each pair of elements.
reference: logic.bitwise_and
dtypes: {supported: [bool, integer], unspecified: float32}
accuracy: exact
cases:
  twos-complement:
    args: {x: [12, -1, 0], y: [10, 5, 7]}
    expect: {values: [8, 5, 0]}
