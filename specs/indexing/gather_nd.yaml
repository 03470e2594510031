op: gather_nd
summary: The elements or slices of x at the given coordinates.
semantics: >-
  The last axis of `indices` holds coordinates in the leading axes of x, and its other axes lead the result. A
  coordinate that is negative or out of range raises, or follows a rule that the framework documents.
reference: indexing.gather_nd
generator: indexing.gather_nd
args:
  x: {kind: tensor}
  indices: {kind: tensor, dtype: int64, holds: coordinates}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  elements:
    args: {x: [[1, 2, 3], [4, 5, 6]], indices: [[1, 2], [0, 1], [1, 2]]}
    expect: {values: [6, 2, 6]}
  rows:
    dtypes: all
    args: {x: [[1, 0], [0, 0]], indices: [[1], [0]]}
    expect: {values: [[0, 0], [1, 0]]}
  out-of-range:
    args: {x: {shape: [2, 3]}, indices: [[0, 3]]}
    unspecified: A kernel need not check that indices are in range.
  more-coordinates-than-axes:
    args: {x: {shape: [2, 3]}, indices: [[0, 0, 0]]}
    raises: shape
