op: nonzero
summary: The coordinates of the nonzero elements, one row for each, in row-major order. NaN is nonzero.
reference: indexing.nonzero
args:
  x: {kind: tensor, rank: [1, 6]}
dtypes: {supported: all}
result: index
accuracy: exact
lacks: {invalid-argument: "Every tensor is valid, and libraries disagree on one of rank 0."}
cases:
  matrix:
    dtypes: all
    args: {x: [[0, 1, 1], [1, 0, 0]]}
    expect: {values: [[0, 1], [0, 2], [1, 0]]}
