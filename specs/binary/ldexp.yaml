op: ldexp
extends: binary
summary: x times 2^y for each pair of elements, where y is an integer.
semantics: As in C, the result is rounded once, so it is right even where 2^y alone leaves the dtype's range.
reference: binary.ldexp
args:
  y: {kind: tensor, broadcasts_with: x, dtype: int32, typical: [-10, 10]}
dtypes: {supported: floating}
accuracy: exact
gradient: [x]
derivative: binary.ldexp
cases:
  known-values:
    args: {x: [1.5, -3, 5, inf], y: [3, -2, 0, -1]}
    expect: {values: [12, -0.75, 5, inf]}
