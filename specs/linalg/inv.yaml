op: inv
extends: solver
summary: The inverse of each square matrix.
reference: linalg.inv
derivative: linalg.inv
generator: linalg.inv
lacks: {special-value: A matrix that is not finite has no inverse.}
cases:
  needs-a-pivot:
    args: {a: [[0, 2], [4, 1]]}
    expect: {values: [[-0.125, 0.25], [0.5, 0]]}
  dtypes:
    dtypes: all
    args: {a: [[1, 4], [5, 2]]}
  singular:
    grid: {corner: [4, nan]}
    args: {a: [[1, 2], [2, $corner]]}
    unspecified: The Array API asks for full rank, and leaves it to the implementation whether that is checked.
  not-square:
    args: {a: {shape: [2, 3]}}
    raises: shape
  vector:
    args: {a: [2]}
    raises: shape
