op: flip
extends: rearrangement
summary: Reverse the order of the elements along axes; with no axis, along all.
reference: shape.flip
args:
  axis: {kind: axes, of: x, optional: true}
cases:
  rows:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1}
    expect: {values: [[3, 2, 1], [6, 5, 4]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: [0, 2]}
    expect: {shape: [2, 3, 5]}
