op: matrix_rank
extends: spectrum
summary: How many singular values of each matrix are above rtol times its largest.
semantics: >-
  Without `rtol`, it is the dtype's eps times the longer side. A singular value that is within rounding of the cutoff
  may count or not.
reference: spectra.matrix_rank
generator: linalg.ranked
args:
  rtol: {kind: value, default: null}
result: index
cases:
  default-cutoff:
    args: {a: [[4, 0, 0], [0, 1e-5, 0], [0, 0, 1e-7]]}
    expect: {values: 2}
  equal-rows:
    args: {a: [[1, 2], [1, 2], [1, 2]], rtol: 0.01}
    expect: {values: 1}
lacks:
  special-value: Only a finite matrix has singular values.
  invalid-argument: Any matrix has a rank, and NumPy gives one to a vector too.
