op: bincount
summary: How often each number from 0 occurs in a vector or, with weights, the sum of its weights.
semantics: >-
  The result reaches the largest number, and has at least `minlength` elements. An integer dtype is that of x, without
  weights; a float dtype is that of the weights. With a `length`, the result has just that many elements, and larger
  numbers are not counted.
reference: sorting.bincount
generator: sorting.bincount
args:
  x: {kind: tensor, holds: indices}
  weights: {kind: tensor, like: x, optional: true}
  minlength: {kind: choice, among: [0, 3, 300], default: 0, invalid: {negative: -1}}
  length: {kind: choice, among: [0, 1, 3, 300], default: null, keyword: sorting.bincount_to_a_length, invalid: {negative: -1}}
dtypes: {supported: real}
result: index
accuracy:
  kind: accumulated
  reason: The usual kernel adds each weight into the output, so a 16-bit type is its own accumulator.
gradient: [weights]
derivative: indexing.bincount
cases:
  counts:
    dtypes: integer
    args: {x: [3, 1, 3], minlength: 5}
    expect: {values: [0, 1, 0, 2, 0]}
  weighted:
    dtypes: floating
    args: {x: {shape: [3], values: [2, 0, 2], dtype: int32}, weights: [0.5, 1, 2]}
    expect: {values: [1, 0, 2.5]}
  negative-number:
    dtypes: int32
    args: {x: [1, -1]}
    raises: value
  cut-to-a-length:
    dtypes: int32
    args: {x: [3, 1, 1, 2], length: 3}
    expect: {values: [0, 2, 1]}
