op: matrix_norm
summary: A norm of each matrix in the last two axes.
semantics: >-
  An `ord` of fro is the root of the sum of squares, and nuc the sum of the singular values. 2 is the largest singular
  value, 1 the largest sum of magnitudes in a column, and inf that in a row. Their negatives give the smallest instead.
reference: spectra.matrix_norm
generator: linalg.matrix_norm
args:
  a: {kind: tensor}
  keepdims: {kind: flag, default: false}
  ord: {kind: value, default: fro, invalid: {three: 3}}
dtypes: {supported: [floating, complex]}
result: real
accuracy: {kind: accumulated, ulp: 4, reason: Each singular value errs in proportion to the largest.}
gradient: a
derivative: linalg.matrix_norm
cases:
  frobenius:
    args: {a: [[1, -2], [2, 4]]}
    expect: {values: 5}
  largest-column:
    args: {a: [[1, -2], [3, 4]], ord: 1, keepdims: true}
    expect: {values: [[6]]}
  vector:
    args: {a: [2]}
    raises: shape
