op: squeeze
extends: rearrangement
summary: Remove axes of length 1; with no axis, all of them.
reference: shape.squeeze
generator: shape.squeeze
args:
  axis: {kind: axes, of: x, optional: true}
cases:
  only-the-named-axis:
    args: {x: [[[1], [2]]], axis: 0}
    expect: {values: [[1], [2]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [1, 3, 1, 5]}, axis: [0, -2]}
    expect: {shape: [3, 5]}
  to-rank-0:
    args: {x: [[7]]}
    expect: {values: 7}
  axis-is-longer:
    args: {x: {shape: [2, 3]}, axis: 0}
    raises: shape
