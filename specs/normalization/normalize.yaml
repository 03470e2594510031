op: normalize
summary: Divide each vector along an axis by its p-norm.
semantics: >-
  x / max(norm, eps). Anything is right where the norm overflows the dtype, or where the sum of powers leaves the
  accumulator's range.
reference: directions.normalize
args:
  x: {kind: tensor, rank: [1, 4]}
  p: {kind: choice, among: [2, 1, 3], default: 2}
  axis: {kind: axis, of: x, default: 1}
  eps: {kind: choice, among: [1.0e-12, 2.0], default: 1.0e-12}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: "The powers, their sum, the norm and its reciprocal may be rounded to the input's type."}
gradient: [x]
derivative: directions.normalize
cases:
  zeros-stay-zero:
    args: {x: [[3, -4], [0, 0]]}
    expect: {values: [[0.6, -0.8], [0, 0]]}
  eps-is-a-floor-under-the-norm:
    args: {x: [[0.25, 3], [-0.75, 1]], p: 1, axis: 0, eps: 2.0}
    expect: {values: [[0.125, 0.75], [-0.375, 0.25]]}
