op: eigh
extends: factorisation
summary: The eigenvalues of a Hermitian matrix in ascending order, and orthonormal eigenvectors as columns.
reference: linalg.eigh
generator: linalg.eigh
result: [real, same]
cases:
  ascending:
    args: {a: [[1, 2], [2, 1]]}
    expect: [{values: [-1, 3]}, {shape: [2, 2]}]
  not-square:
    args: {a: {shape: [2, 3]}}
    raises: shape
