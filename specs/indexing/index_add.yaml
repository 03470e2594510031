op: index_add
summary: A copy of x with each slice of `source` added to the slice that its index names along an axis.
semantics: >-
  `indices` is a vector, and every slice of a repeated index counts. With `alpha`, `source` is multiplied by it first. An
  index that is negative or out of range raises, or follows a rule that the framework documents.
reference: indexing.index_add
generator: indexing.index_add
derivative: indexing.index_add
args:
  x: {kind: tensor}
  axis: {kind: axis, of: x}
  indices: {kind: indices, into: x, along: axis}
  source: {kind: tensor}
  alpha: {kind: choice, among: [3, 2], default: null, keyword: true}
dtypes: {supported: numeric}
accuracy:
  kind: accumulated
  reason: The usual kernel adds each slice into the output, so a 16-bit type is its own accumulator.
gradient: [x, source]
cases:
  repeats:
    args: {x: [[1, 2], [3, 4], [5, 6]], axis: 0, indices: [2, 0, 2], source: [[10, 20], [30, 40], [50, 60]]}
    expect: {values: [[31, 42], [3, 4], [65, 86]]}
  too-few-slices:
    args: {x: {shape: [4]}, axis: 0, indices: [0, 1, 2], source: {shape: [2]}}
    raises: shape
