op: scatter
extends: scatter
summary: A copy of x with updates written at each lane's indices along an axis.
semantics: >-
  Where an index repeats, any of its updates may win. One that is negative or out of range raises, or follows a rule
  that the framework documents.
reference: indexing.scatter
args:
  indices: {kind: indices, into: x, along: axis, layout: aligned, unique: true}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
cases:
  rows:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1, indices: [[2, 0], [0, 1]], updates: [[7, 8], [9, 10]]}
    expect: {values: [[8, 2, 7], [9, 10, 6]]}
  either-update-wins:
    args: {x: [1, 2, 3], axis: 0, indices: [1, 1], updates: [7, 8]}
    expect: {values: [1, 7, 3]}
