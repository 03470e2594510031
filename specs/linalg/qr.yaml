op: qr
extends: factorisation
summary: Q with orthonormal columns and an upper triangular R, such that Q @ R = a.
semantics: >-
  Q is square in the complete mode, and otherwise has min(rows, columns) columns. The Array API asks for full column
  rank. Here any finite matrix will do, since each has such factors and any of them is right.
reference: linalg.qr
gradient: a
generator: linalg.rectangular
args:
  mode: {kind: choice, among: [reduced, complete], default: reduced}
cases:
  zeros-below-the-diagonal:
    args: {a: [[3, 1], [4, 2], [0, 2]], mode: complete}
    expect: [{shape: [3, 3]}, {shape: [3, 2], at: [[[1, 0], 0], [[2, 0], 0], [[2, 1], 0]]}]
