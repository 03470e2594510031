op: scatter_reduce
extends: scatter
summary: A copy of x in which each indexed element is the sum, product, mean, maximum or minimum of its updates.
semantics: >-
  With `include_self` the element's old value is one of them. An element that no index names keeps its value. A NaN
  wins. The mean of integers is unspecified. An index that is negative or out of range raises, or follows a rule that
  the framework documents.
reference: indexing.scatter_reduce
derivative: indexing.scatter_reduce
generator: indexing.scatter_reduce
args:
  reduce: {kind: value, default: amax, invalid: {unknown: median}}
  include_self: {kind: flag, default: true}
dtypes: {supported: real}
accuracy:
  kind: accumulated
  reason: The usual kernel folds each update into the output, so a 16-bit type is its own accumulator.
cases:
  maximum:
    args: {x: [1, 9, 3], axis: 0, indices: [0, 0, 1], updates: [4, 6, 2]}
    expect: {values: [6, 9, 3]}
  mean-without-self:
    args: {x: [1, 9, 3], axis: 0, indices: [0, 0, 1], updates: [4, 6, 2], reduce: mean, include_self: false}
    expect: {values: [5, 2, 3]}
