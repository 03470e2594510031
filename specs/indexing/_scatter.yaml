# For each lane of x along an axis, `updates` go to that lane's own indices. Both have the shape of x but for that axis.
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x}
  indices: {kind: indices, into: x, along: axis, layout: aligned}
  updates: {kind: tensor, like: indices}
gradient: [x, updates]
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3]}, axis: 0, indices: [[1, 0, 1]], updates: {shape: [1, 3]}}
    expect: {shape: [2, 3]}
  too-few-updates:
    args: {x: {shape: [4]}, axis: 0, indices: [0, 1, 2], updates: {shape: [2]}}
    raises: shape
