op: embedding_bag
summary: The sum, mean or maximum of the rows of a table that each bag of indices names.
semantics: >-
  `indices` is a vector, and `offsets` says where in it each bag starts: they ascend from 0. An empty bag gives zeros. A
  NaN wins a maximum. In a sum, `per_sample_weights` scales the row of each index. An index that equals `padding_idx` is
  in no bag. An index or an offset out of range raises, or follows a rule that the framework documents.
reference: segments.embedding_bag
generator: segments.embedding_bag
derivative: segments.embedding_bag
args:
  weight: {kind: tensor, rank: 2}
  indices: {kind: indices, into: weight}
  offsets: {kind: tensor, dtype: int64, holds: offsets}
  mode: {kind: choice, among: [sum, mean, max], default: mean, invalid: {unknown: median}}
  per_sample_weights: {kind: tensor, like: indices, optional: true}
  padding_idx: {kind: value, default: null, keyword: segments.embedding_bag_with_padding, invalid: {too-large: 1000000}}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: A 16-bit sum may be rounded before it is divided, and a scaled row before it is added.
gradient: [weight, per_sample_weights]
cases:
  means:
    args: {weight: [[1, 2], [3, 4], [5, 8]], indices: [2, 0, 1], offsets: [0, 2, 2]}
    expect: {values: [[3, 5], [0, 0], [3, 4]]}
  weighted-sum:
    args: {weight: [[1, 2], [3, 4], [5, 8]], indices: [2, 0], offsets: [0], mode: sum, per_sample_weights: [2, -1]}
    expect: {values: [[9, 14]]}
