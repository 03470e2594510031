op: svdvals
extends: spectrum
summary: The singular values of each matrix, in descending order.
reference: spectra.svdvals
generator: linalg.rectangular
result: real
gradient: a
derivative: linalg.svdvals
cases:
  descending:
    args: {a: [[0, -2], [3, 0], [0, 0]]}
    expect: {values: [3, 2]}
  vector:
    args: {a: [2]}
    raises: shape
