op: minimum
extends: binary
summary: The smaller of each pair of elements, or NaN if either is.
semantics: Of two zeros either may be returned, and at a tie the gradient may be split in any way.
reference: binary.minimum
dtypes: {supported: real, unspecified: bool}
accuracy: {kind: exact, zero_sign: open}
gradient: [x, y]
derivative: binary.minimum
cases:
  special-values:
    args: {x: [1, -2, nan, 1, inf], y: [3, -5, 1, nan, 7]}
    expect: {values: [1, -5, nan, nan, 7]}
