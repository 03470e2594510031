op: stack
summary: Join tensors of one shape along a new axis.
reference: shape.stack
args:
  xs: {kind: tensors}
  axis: {kind: axis, of: xs, new: true}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [xs]
cases:
  interleaves:
    args: {xs: [[1, 2, 3], [4, 5, 6]], axis: -1}
    expect: {values: [[1, 4], [2, 5], [3, 6]]}
  dtypes:
    dtypes: all
    args: {xs: [{shape: [3, 5]}, {shape: [3, 5]}], axis: 1}
    expect: {shape: [3, 2, 5]}
  same-size-in-another-shape:
    args: {xs: [{shape: [2, 3]}, {shape: [3, 2]}], axis: 0}
    raises: shape
  no-tensors:
    args: {xs: [], axis: 0}
    raises: value
