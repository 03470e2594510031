op: broadcast_arrays
summary: Each tensor, broadcast to the shape that they all broadcast to.
reference: shape.broadcast_arrays
generator: shape.broadcast_arrays
args:
  xs: {kind: tensors}
dtypes: {supported: all}
accuracy: copied
may_be_view: true
gradient: [xs]
cases:
  column-and-row:
    args: {xs: [[[1], [2]], [3, 4, 5]]}
    expect: [{values: [[1, 1, 1], [2, 2, 2]]}, {values: [[3, 4, 5], [3, 4, 5]]}]
  lengths-differ:
    args: {xs: [[1, 2], [3, 4, 5]]}
    raises: shape
