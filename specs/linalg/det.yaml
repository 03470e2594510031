op: det
extends: solver
summary: The determinant of each square matrix, singular or not.
reference: linalg.det
generator: linalg.det
accuracy: {kind: accumulated, reason: "The pivots may be multiplied by adding their logarithms, as NumPy does."}
cases:
  swapped-rows-change-the-sign:
    args: {a: [[0, 2], [4, 1]]}
    expect: {values: -8}
  dtypes:
    dtypes: all
    args: {a: {shape: [2, 4, 4]}}
    expect: {shape: [2]}
  singular:
    args: {a: [[1, 2], [2, 4]]}
    expect: {values: 0}
  singular-from-the-first-column:
    args: {a: [[0, 1, 2, 1], [0, 3, 1, 2], [0, 1, 0, 4], [0, 2, 5, 1]]}
    expect: {values: 0}
  empty-matrix:
    args: {a: {shape: [0, 0]}}
    expect: {values: 1}
  not-square:
    args: {a: {shape: [2, 3]}}
    raises: shape
