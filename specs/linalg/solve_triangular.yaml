op: solve_triangular
extends: solver
summary: The x with T @ x = b, where T is the lower or the upper triangle of a.
semantics: The other triangle is not read, nor with `unit_diagonal` the diagonal, which then counts as ones.
reference: linalg.solve_triangular
generator: linalg.solve_triangular
args:
  b: {kind: tensor}
  upper: {kind: flag, default: false}
  unit_diagonal: {kind: flag, default: false}
gradient: [a, b]
derivative: linalg.solve_triangular
cases:
  other-triangle-is-not-read:
    args: {a: [[2, nan], [1, 4]], b: [[6], [7]]}
    expect: {values: [[3], [1]]}
  unit-diagonal:
    args: {a: [[0, 2], [9, 5]], b: [[7], [3]], upper: true, unit_diagonal: true}
    expect: {values: [[1], [3]]}
  dtypes:
    dtypes: all
    args: {a: [[4, 1], [2, 5]], b: {shape: [2, 3]}}
  singular:
    args: {a: [[1, 0], [2, 0]], b: [[1], [1]]}
    unspecified: There is no solution; some frameworks raise and some divide by zero.
  not-square:
    args: {a: {shape: [2, 3]}, b: {shape: [2, 1]}}
    raises: shape
  rows-differ:
    args: {a: [[4, 1], [2, 5]], b: {shape: [3, 1]}}
    raises: shape
