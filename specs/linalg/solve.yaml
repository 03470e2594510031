op: solve
extends: solver
summary: The x with a @ x = b, for a vector b or for matrices whose leading axes broadcast with those of a.
reference: linalg.solve
generator: linalg.solve
args:
  b: {kind: tensor}
gradient: [a, b]
derivative: linalg.solve
cases:
  needs-a-pivot:
    args: {a: [[0, 2], [4, 1]], b: [[6], [7]]}
    expect: {values: [[1], [3]]}
  dtypes:
    dtypes: all
    args: {a: [[1, 4], [5, 2]], b: {shape: [2, 3]}}
  singular:
    grid: {corner: [4, nan]}
    args: {a: [[1, 2], [2, $corner]], b: [[1], [1]]}
    unspecified: The Array API asks for full rank, and leaves it to the implementation whether that is checked.
  not-square:
    args: {a: {shape: [2, 3]}, b: {shape: [2, 1]}}
    raises: shape
  rows-differ:
    args: {a: [[1, 4], [5, 2]], b: {shape: [3, 1]}}
    raises: shape
