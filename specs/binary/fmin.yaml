op: fmin
extends: binary
summary: The smaller of each pair of elements. A NaN is passed over, unless both are NaN.
semantics: Of two zeros either may be returned, and at a tie the gradient may be split in any way.
reference: binary.fmin
dtypes: {supported: real}
accuracy: {kind: exact, zero_sign: open}
gradient: [x, y]
derivative: binary.fmin
cases:
  special-values:
    args: {x: [1, -2, nan, 1, nan], y: [3, -5, 1, nan, nan]}
    expect: {values: [1, -5, 1, 1, nan]}
