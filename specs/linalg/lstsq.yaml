op: lstsq
extends: spectrum
summary: The x that makes each column of a @ x - b as short as it can be.
semantics: >-
  Singular values up to `rcond` times the largest count as 0. If a is wide or lacks rank, x is the shortest
  solution, as in LAPACK. Residuals, ranks and singular values are not asked for.
reference: spectra.lstsq
generator: linalg.lstsq
args:
  b: {kind: tensor}
  rcond: {kind: value, default: null}
gradient: [a, b]
derivative: linalg.lstsq
cases:
  line-through-three-points:
    args: {a: [[1, -1], [1, 0], [1, 1]], b: [[0], [4], [2]]}
    expect: {values: [[2], [1]]}
  rows-differ:
    args: {a: [[1, 4], [5, 2]], b: {shape: [3, 1]}}
    raises: shape
