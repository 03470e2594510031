op: unstack
extends: rearrangement
summary: One tensor for each position along an axis, without that axis.
reference: shape.unstack
generator: shape.unstack
args:
  axis: {kind: axis, of: x}
cases:
  columns:
    args: {x: [[1, 2], [3, 4], [5, 6]], axis: 1}
    expect: [{values: [1, 3, 5]}, {values: [2, 4, 6]}]
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 0}
    expect: [{shape: [3, 5]}, {shape: [3, 5]}]
  rank-0:
    args: {x: 7, axis: 0}
    raises: axis
