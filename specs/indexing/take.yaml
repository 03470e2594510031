op: take
summary: The slices of x at the given positions along an axis.
semantics: >-
  `indices` is a vector, and may repeat. A negative index counts from the end. As in the Array API, an index out of
  range is unspecified.
reference: indexing.take
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x}
  indices: {kind: indices, into: x, along: axis}
dtypes: {supported: all}
accuracy: copied
gradient: [x]
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 1, indices: [2, 0, 2, 1]}
    expect: {shape: [2, 4, 5]}
  repeats:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1, indices: [2, 0, 2]}
    expect: {values: [[3, 1, 3], [6, 4, 6]]}
  negative-indices:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1, indices: [-1, 0, -3]}
    expect: {values: [[3, 1, 1], [6, 4, 4]]}
  nothing-from-an-empty-batch:
    args: {x: {shape: [0, 2, 3]}, axis: 1, indices: []}
    expect: {shape: [0, 0, 3]}
