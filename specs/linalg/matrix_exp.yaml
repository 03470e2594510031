op: matrix_exp
extends: solver
summary: The exponential of each square matrix, which is the sum of a^k / k! over all k.
reference: matrix_functions.matrix_exp
generator: linalg.matrix_exp
derivative: linalg.matrix_exp
accuracy: {kind: accumulated, reason: "The matrix is halved until a series converges, and each squaring doubles the error."}
lacks: {special-value: Only a finite matrix has an exponential.}
cases:
  rotation:
    args: {a: [[0, -1], [1, 0]]}
    expect: {values: [[0.540302306, -0.841470985], [0.841470985, 0.540302306]]}
  not-square:
    args: {a: {shape: [2, 3]}}
    raises: shape
