op: reshape
summary: Give x another shape, keeping its elements in row-major order. One length may be -1, and is then inferred.
reference: shape.reshape
args:
  x: {kind: tensor, rank: [0, 5]}
  shape: {kind: factors, of: x, forms: [list, tuple, tensor]}
dtypes: {supported: [all, narrow]}
accuracy: copied
may_be_view: true
gradient: [x]
cases:
  row-major:
    args: {x: [[1, 2, 3], [4, 5, 6]], shape: [3, -1]}
    expect: {values: [[1, 2], [3, 4], [5, 6]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, shape: [5, 6]}
    expect: {shape: [5, 6]}
  to-rank-0:
    args: {x: [[7]], shape: []}
    expect: {values: 7}
  zero-size:
    args: {x: {shape: [3, 0]}, shape: [2, 0, 4]}
    expect: {shape: [2, 0, 4]}
  wrong-size:
    args: {x: {shape: [2, 3]}, shape: [4, 2]}
    raises: shape
