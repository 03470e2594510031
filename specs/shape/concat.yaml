op: concat
summary: Join tensors along an axis that they have. Their other lengths must agree.
reference: shape.concat
generator: shape.concat
args:
  xs: {kind: tensors}
  axis: {kind: axis, of: xs}
dtypes: {supported: [all, narrow]}
accuracy: copied
may_be_view: false
gradient: [xs]
cases:
  columns:
    args: {xs: [[[1], [2]], [[3, 4], [5, 6]]], axis: -1}
    expect: {values: [[1, 3, 4], [2, 5, 6]]}
  dtypes:
    dtypes: all
    args: {xs: [{shape: [2, 3, 5]}, {shape: [2, 1, 5]}], axis: 1}
    expect: {shape: [2, 4, 5]}
  empty-part:
    args: {xs: [{shape: [0, 2]}, [[1, 2]]], axis: 0}
    expect: {values: [[1, 2]]}
  empty-part-of-another-width:
    args: {xs: [{shape: [0, 3]}, [[1, 2]]], axis: 0}
    raises: shape
  does-not-broadcast:
    args: {xs: [{shape: [2, 3]}, {shape: [2, 1]}], axis: 0}
    raises: shape
  axis-too-large-for-one-tensor:
    args: {xs: [[1, 2]], axis: 1}
    raises: axis
  rank-0:
    args: {xs: [1, 2], axis: 0}
    raises: shape
  no-tensors:
    args: {xs: [], axis: 0}
    raises: value
