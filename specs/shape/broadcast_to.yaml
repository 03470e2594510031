op: broadcast_to
extends: rearrangement
summary: Repeat x along new leading axes, and along its axes of length 1, to fill a shape.
reference: shape.broadcast_to
generator: shape.broadcast_to
args:
  shape: {kind: shape, forms: [list, tuple, tensor], invalid: {lengths-differ: [4, 4, 4], rank-too-low: []}}
cases:
  column:
    args: {x: [[1], [2]], shape: [2, 3]}
    expect: {values: [[1, 1, 1], [2, 2, 2]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 1]}, shape: [2, 3, 5]}
    expect: {shape: [2, 3, 5]}
  one-to-zero:
    args: {x: [[1], [2]], shape: [2, 0]}
    expect: {shape: [2, 0]}
  zero-to-one:
    args: {x: {shape: [2, 0]}, shape: [2, 1]}
    raises: shape
  two-to-zero:
    args: {x: [1, 2], shape: [0]}
    raises: shape
  to-a-multiple:
    args: {x: [1, 2], shape: [4]}
    raises: shape
  negative-beside-zero:
    args: {x: [1], shape: [0, -2]}
    raises: shape
