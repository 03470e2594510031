op: nonzero
summary: The coordinates of the nonzero elements, one row for each, in row-major order. NaN is nonzero.
semantics: >-
  This is the one matrix that torch, Paddle and TensorFlow return, and NumPy calls argwhere. The Array API returns a vector
  for each axis, and so must raise at rank 0, where it would return nothing. A matrix of no columns still tells by its
  rows whether x is zero, so here rank 0 is unspecified. With a `size`, the result has that many rows, whatever the values:
  the first ones are kept, and the missing ones hold -1.
reference: indexing.nonzero
args:
  x: {kind: tensor, rank: [1, 6]}
  size: {kind: choice, among: [0, 1, 7, 300], default: null, keyword: true, invalid: {negative: -1}}
dtypes: {supported: all}
result: index
accuracy: exact
cases:
  matrix:
    dtypes: all
    args: {x: [[0, 1, 1], [1, 0, 0]]}
    expect: {values: [[0, 1], [0, 2], [1, 0]]}
  rank-0:
    args: {x: 1}
    unspecified: The Array API raises, and libraries that return one matrix give it no columns.
  filled-to-a-size:
    args: {x: [[0, 1], [1, 0]], size: 3}
    expect: {values: [[0, 1], [1, 0], [-1, -1]]}
