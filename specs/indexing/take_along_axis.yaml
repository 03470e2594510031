op: take_along_axis
summary: For each lane of x along an axis, the elements at that lane's own indices.
semantics: >-
  `indices` has the shape of x but for that axis. A negative index counts from the end. An index out of range raises, or
  follows a rule that the framework documents. Other lengths of the other axes are unspecified: the Array API broadcasts
  them, but the gathers that frameworks have for this op may crop them instead.
reference: indexing.take_along_axis
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x}
  indices: {kind: indices, into: x, along: axis, layout: aligned}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3]}, axis: 0, indices: [[1, 0, 1]]}
    expect: {shape: [1, 3]}
  repeats:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1, indices: [[2, 2], [0, 1]]}
    expect: {values: [[3, 3], [4, 5]]}
  negative-indices:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1, indices: [[-1, 0], [-3, -2]]}
    expect: {values: [[3, 1], [4, 5]]}
  ranks-differ:
    args: {x: {shape: [2, 3]}, axis: 0, indices: [0, 1, 0]}
    raises: shape
