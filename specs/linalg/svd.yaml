op: svd
extends: factorisation
summary: U, the singular values S in descending order, and Vh, such that U @ diag(S) @ Vh = a.
semantics: >-
  The columns of U and the rows of Vh are orthonormal. With `full_matrices` both are square.
reference: linalg.svd
generator: linalg.rectangular
args:
  full_matrices: {kind: flag, default: false}
result: [same, real, same]
gradient: a
cases:
  descending:
    args: {a: [[0, -2], [3, 0], [0, 0]]}
    expect: [{shape: [3, 2]}, {values: [3, 2]}, {shape: [2, 2]}]
