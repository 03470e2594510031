op: cosine_similarity
summary: The cosine of the angle between the vectors of x and y along an axis.
semantics: >-
  The sum of x * y, over max(norm of x, eps) * max(norm of y, eps). The other axes broadcast. A call in which the ranks
  differ, or the vectors' own axis is broadcast, is unspecified. Anything is right where it is for normalize.
reference: directions.cosine_similarity
generator: normalization.cosine_similarity
args:
  x: {kind: tensor, rank: [1, 4]}
  y: {kind: tensor, like: x}
  axis: {kind: axis, of: x, default: 1}
  eps: {kind: choice, among: [1.0e-8, 2.0], default: 1.0e-8}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: "Each norm, quotient and product may be rounded to the input's type."}
gradient: [x, y]
derivative: directions.cosine_similarity
cases:
  known-angles:
    args: {x: [[3, 4], [1, 1], [0, 0]], y: [[8, 6], [-5, -5], [1, 2]]}
    expect: {values: [0.96, -1, 0]}
  each-norm-has-its-own-floor:
    args: {x: [[1, 0]], y: [[8, 0]], eps: 2.0}
    expect: {values: [0.5]}
