op: gcd
extends: binary
summary: The greatest common divisor of each pair of integers. It is never negative, and 0 for two zeros.
semantics: The most negative integer has no magnitude in its dtype, and may give anything.
reference: binary.gcd
args:
  y: {kind: tensor, broadcasts_with: x}
dtypes: {supported: integer}
accuracy: exact
cases:
  signs-and-zeros:
    args: {x: [12, -12, 0, 0, 17], y: [18, -8, -5, 0, 4]}
    expect: {values: [6, 4, 5, 0, 1]}
