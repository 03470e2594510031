op: one_hot
summary: For each index, a new axis, by default the last, that is 1 at that index and 0 elsewhere.
semantics: >-
  An index that is negative or out of range raises, or follows a rule that the framework documents.
reference: indexing.one_hot
generator: indexing.one_hot
args:
  indices: {kind: tensor, holds: labels}
  classes: {kind: value, invalid: {negative: -2}}
  axis: {kind: axis, of: indices, new: true, default: -1, keyword: true}
dtypes: {supported: integer}
result: int64
accuracy: copied
may_be_view: false
lacks: {special-value: The indices lie below the number of classes.}
cases:
  vector:
    dtypes: all
    args: {indices: [2, 0], classes: 3}
    expect: {values: [[0, 0, 1], [1, 0, 0]]}
  more-classes-than-the-dtype-counts:
    dtypes: [int8, uint8]
    args: {indices: [5], classes: 300}
    expect: {shape: [1, 300], at: [[[0, 5], 1], [[0, 261], 0]]}
  out-of-range:
    dtypes: [int32, int64]
    args: {indices: [3, -1], classes: 3}
    unspecified: Some libraries raise, and some give a row of zeros.
  classes-first:
    args: {indices: [2, 0], classes: 3, axis: 0}
    expect: {values: [[0, 1], [0, 0], [1, 0]]}
