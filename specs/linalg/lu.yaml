op: lu
summary: A permutation matrix P, a lower triangular L with a unit diagonal and an upper triangular U, such that P @ L @ U = a.
semantics: >-
  Each pivot is the largest element that is left in its column, and any of several such is right. L has min(rows,
  columns) columns. All three have the dtype of a. The matrix may be singular.
reference: linalg.lu
generator: linalg.lu
args:
  a: {kind: tensor}
dtypes: {supported: [floating, complex]}
accuracy: {kind: accumulated, reason: A residual also holds the rounding of each factor to the dtype.}
gradient: a
lacks: {special-value: Only a finite matrix has factors.}
cases:
  needs-a-pivot:
    args: {a: [[1, 2], [4, 4]]}
    expect: [{values: [[0, 1], [1, 0]]}, {values: [[1, 0], [0.25, 1]]}, {values: [[4, 4], [0, 1]]}]
  vector:
    args: {a: [2]}
    raises: shape
