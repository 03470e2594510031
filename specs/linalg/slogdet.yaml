op: slogdet
extends: solver
summary: The sign of the determinant of each square matrix, and the logarithm of its magnitude.
semantics: >-
  A complex sign has a modulus of 1. A matrix with a row or a column of zeros gives 0 and -inf. Any other that is
  singular, or within rounding of it, may give anything.
reference: linalg.slogdet
generator: linalg.slogdet
derivative: linalg.slogdet
result: [same, real]
lacks: {special-value: Only a finite matrix has factors.}
cases:
  swapped-rows-change-the-sign:
    args: {a: [[0, 2], [4, 1]]}
    expect: [{values: -1}, {values: 2.07944154}]
  row-of-zeros:
    args: {a: [[1, 2], [0, 0]]}
    expect: [{values: 0}, {values: -inf}]
  not-square:
    args: {a: {shape: [2, 3]}}
    raises: shape
