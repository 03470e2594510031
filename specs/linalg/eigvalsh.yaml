op: eigvalsh
extends: spectrum
summary: The eigenvalues of a Hermitian matrix, in ascending order.
semantics: >-
  The gradient is symmetric. The Array API leaves the order open, but programs rely on LAPACK's, which ascends.
reference: spectra.eigvalsh
generator: linalg.eigh
result: real
gradient: a
derivative: linalg.eigvalsh
cases:
  ascending:
    args: {a: [[1, 2], [2, 1]]}
    expect: {values: [-1, 3]}
  not-square:
    args: {a: {shape: [2, 3]}}
    raises: shape
