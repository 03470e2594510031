op: expand_dims
extends: rearrangement
summary: Insert an axis of length 1, at this position in the result.
reference: shape.expand_dims
args:
  x: {kind: tensor, rank: [0, 5]}
  axis: {kind: axis, of: x, new: true}
cases:
  at-the-end:
    args: {x: [1, 2], axis: -1}
    expect: {values: [[1], [2]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 1}
    expect: {shape: [2, 1, 3, 5]}
