op: take
summary: The slices of x at the given positions along an axis.
semantics: >-
  `indices` is a vector, and may repeat. A negative index counts from the end. An index out of range raises, or follows
  a rule that the framework documents. As in the Array API, an x of rank 0 is unspecified. With a `mode`, as in NumPy,
  every index has a meaning: `wrap` takes it modulo the length, and `clip` moves it to the nearer end, which for a
  negative index is the start.
reference: indexing.take
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x}
  indices: {kind: indices, into: x, along: axis}
  mode: {kind: value, default: null, keyword: indexing.take_out_of_range, invalid: {unknown: bounce}}
dtypes: {supported: [all, narrow]}
accuracy: copied
may_be_view: false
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
  wrapped:
    args: {x: [1, 2, 3], axis: 0, indices: [3, -4, 7], mode: wrap}
    expect: {values: [1, 3, 2]}
  clipped:
    args: {x: [1, 2, 3], axis: 0, indices: [3, -1, 1], mode: clip}
    expect: {values: [3, 1, 2]}
