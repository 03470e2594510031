op: pinv
extends: spectrum
summary: The Moore-Penrose pseudoinverse of each matrix, in which singular values up to rtol times the largest count as 0.
semantics: >-
  Without `rtol`, it is the dtype's eps times the longer side. The result is open where a singular value is within
  rounding of the cutoff. Only a matrix of full rank has a gradient.
reference: spectra.pinv
generator: linalg.pinv
args:
  rtol: {kind: value, default: null}
gradient: a
derivative: linalg.pinv
cases:
  column:
    args: {a: [[1], [2]]}
    expect: {values: [[0.2, 0.4]]}
  row-with-a-zero:
    args: {a: [[0, 2]]}
    expect: {values: [[0], [0.5]]}
  default-cutoff:
    args: {a: [[4, 0, 0], [0, 1e-18, 0]]}
    expect: {values: [[0.25, 0], [0, 0], [0, 0]]}
  vector:
    args: {a: [2]}
    raises: shape
