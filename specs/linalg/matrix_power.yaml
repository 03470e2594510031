op: matrix_power
extends: solver
summary: The product of n copies of each square matrix, or of -n copies of its inverse. For 0 it is the identity.
reference: matrix_functions.matrix_power
generator: linalg.matrix_power
derivative: linalg.matrix_power
args:
  n: {kind: value}
accuracy: {kind: accumulated, reason: Each product on the way is rounded to the dtype.}
may_be_view: true
lacks: {special-value: Whether an infinity meets a sum or its terms depends on the order of the products.}
cases:
  fibonacci:
    args: {a: [[1, 1], [1, 0]], n: 5}
    expect: {values: [[8, 5], [5, 3]]}
  negative:
    args: {a: [[1, 1], [0, 2]], n: -2}
    expect: {values: [[1, -0.75], [0, 0.25]]}
  not-square:
    args: {a: {shape: [2, 3]}, n: 1}
    raises: shape
