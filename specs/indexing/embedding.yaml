op: embedding
summary: The rows of a table at indices of any shape.
semantics: >-
  The gradients of a repeated index add up. An index that is negative or out of range raises, or follows a rule that the
  framework documents. The row `padding_idx`, which counts from the end if it is negative, gets no gradient. Where an
  index names that row, the result holds either the row, as in torch, or zeros, as in Paddle; a model keeps the row at
  zero.
reference: indexing.embedding
args:
  weight: {kind: tensor, rank: 2}
  indices: {kind: indices, into: weight, layout: any}
  padding_idx: {kind: value, default: null, keyword: indexing.embedding_with_padding, invalid: {too-large: 1000000}}
dtypes: {supported: floating}
accuracy: copied
may_be_view: false
gradient: [weight]
cases:
  batch-of-tokens:
    dtypes: all
    args: {weight: [[1, 2], [3, 4], [5, 6]], indices: [[2, 0], [2, 2]]}
    expect: {values: [[[5, 6], [1, 2]], [[5, 6], [5, 6]]]}
  one-token:
    args: {weight: [[1, 2], [3, 4], [5, 6]], indices: 1}
    expect: {values: [3, 4]}
  padded-tokens:
    args: {weight: [[1, 2], [3, 4], [0, 0]], indices: [1, 2, 2], padding_idx: -1}
    expect: {values: [[3, 4], [0, 0], [0, 0]]}
