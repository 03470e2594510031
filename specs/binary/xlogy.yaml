op: xlogy
extends: binary
summary: x times log(y) for each pair of elements, but 0 where x is 0 and y is not NaN.
reference: binary.xlogy
args:
  y: {kind: tensor, broadcasts_with: x, typical: [0.02, 8], forms: [scalar]}
dtypes: {supported: floating, unspecified: int32}
accuracy: {kind: ulp, zero_sign: open}
gradient: [x, y]
derivative: binary.xlogy
cases:
  known-values:
    args: {x: [2, 0, 0, 0, 0, 1, 1], y: [2, 0, inf, -1, nan, 0, -1]}
    expect: {values: [1.3862943611, 0, 0, 0, nan, -inf, nan]}
