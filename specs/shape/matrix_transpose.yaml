op: matrix_transpose
extends: rearrangement
summary: Swap the last two axes. Complex numbers are not conjugated.
reference: shape.matrix_transpose
args:
  x: {kind: tensor, rank: [2, 6]}
cases:
  each-matrix:
    args: {x: [[[1, 2, 3], [4, 5, 6]]]}
    expect: {values: [[[1, 4], [2, 5], [3, 6]]]}
  vector:
    args: {x: [1, 2, 3]}
    raises: shape
