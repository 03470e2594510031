op: index_put
summary: A copy of x with values written, or added, at the given coordinates.
semantics: >-
  Each row of `indices` holds coordinates in the leading axes of x, and names an element or a slice. With `accumulate`
  every value of a repeated row counts; without, any may win. A coordinate that is negative or out of range raises, or
  follows a rule that the framework documents. Values that need broadcasting are unspecified.
reference: indexing.index_put
generator: indexing.index_put
args:
  x: {kind: tensor}
  indices: {kind: tensor, dtype: int64, holds: coordinates}
  values: {kind: tensor}
  accumulate: {kind: flag, default: false}
dtypes: {supported: all}
accuracy:
  kind: accumulated
  reason: The usual kernel adds each value into the output, so a 16-bit type is its own accumulator.
gradient: [x, values]
derivative: indexing.index_put
cases:
  rows:
    dtypes: all
    args: {x: [[1, 0], [0, 0]], indices: [[1]], values: [[0, 1]]}
    expect: {values: [[1, 0], [0, 1]]}
  accumulates-repeats:
    args: {x: [[1, 2, 3], [4, 5, 6]], indices: [[1, 2], [0, 1], [1, 2]], values: [10, 20, 30], accumulate: true}
    expect: {values: [[1, 22, 3], [4, 5, 46]]}
  too-few-values:
    args: {x: {shape: [4]}, indices: [[0], [1], [2]], values: {shape: [2]}}
    raises: shape
  more-coordinates-than-axes:
    args: {x: {shape: [4]}, indices: [[0, 0]], values: {shape: [1]}}
    raises: shape
