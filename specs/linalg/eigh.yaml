op: eigh
extends: factorisation
summary: The eigenvalues of a Hermitian matrix in ascending order, and orthonormal eigenvectors as columns.
semantics: >-
  The gradient is symmetric. The Array API leaves the order of the eigenvalues open, but programs rely on
  LAPACK's, which ascends.
reference: linalg.eigh
generator: linalg.eigh
result: [real, same]
gradient: a
cases:
  ascending:
    args: {a: [[1, 2], [2, 1]]}
    expect: [{values: [-1, 3]}, {shape: [2, 2]}]
  not-square:
    args: {a: {shape: [2, 3]}}
    raises: shape
