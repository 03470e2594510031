op: bitwise_invert
extends: predicate
summary: Each element with all its bits flipped.
reference: logic.bitwise_invert
dtypes: {supported: [bool, integer], unspecified: float32}
result: same
cases:
  twos-complement:
    args: {x: [0, 5, -1]}
    expect: {values: [-1, -6, 0]}
