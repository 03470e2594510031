op: embedding
summary: The rows of a table at indices of any shape.
semantics: The gradients of a repeated index add up. An index that is negative or out of range is unspecified.
reference: indexing.embedding
args:
  weight: {kind: tensor, rank: 2}
  indices: {kind: indices, into: weight, layout: any}
dtypes: {supported: floating}
accuracy: copied
gradient: [weight]
cases:
  batch-of-tokens:
    dtypes: all
    args: {weight: [[1, 2], [3, 4], [5, 6]], indices: [[2, 0], [2, 2]]}
    expect: {values: [[[5, 6], [1, 2]], [[5, 6], [5, 6]]]}
  one-token:
    args: {weight: [[1, 2], [3, 4], [5, 6]], indices: 1}
    expect: {values: [3, 4]}
