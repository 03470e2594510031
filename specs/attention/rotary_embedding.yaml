op: rotary_embedding
summary: Rotate pairs of features by angles that depend on the position.
semantics: >-
  x is (batch, heads, positions, width), and cos and sin are (positions, pairs). A pair (a, b) becomes
  (a cos - b sin, b cos + a sin). Pair i is features 2i and 2i + 1 if `interleaved`, and otherwise i and pairs + i.
  Features beyond the pairs are copied.
reference: attention.rotary_embedding
generator: attention.rotary_embedding
args:
  x: {kind: tensor}
  cos: {kind: tensor}
  sin: {kind: tensor}
  interleaved: {kind: flag, default: false}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: Each product may be rounded to the input's type.}
gradient: [x]
derivative: attention.rotary_embedding
cases:
  halves:
    dtypes: all
    args: {x: [[[[1, 2, 3, 4]]]], cos: [[0, 1]], sin: [[1, 0]]}
    expect: {values: [[[[-3, 2, 1, 4]]]]}
  interleaved:
    args: {x: [[[[1, 2, 3, 4]]]], cos: [[0, 1]], sin: [[1, 0]], interleaved: true}
    expect: {values: [[[[-2, 1, 3, 4]]]]}
  partial:
    args: {x: [[[[1, 2, 3, 4]]]], cos: [[0]], sin: [[1]]}
    expect: {values: [[[[-2, 1, 3, 4]]]]}
  positions-differ:
    args: {x: {shape: [1, 2, 3, 4]}, cos: {shape: [2, 2]}, sin: {shape: [2, 2]}}
    raises: shape
