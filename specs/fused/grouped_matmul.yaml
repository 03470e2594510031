op: grouped_matmul
summary: Each run of the rows of a, times a matrix of its own, as in a mixture of experts.
semantics: >-
  a is (rows, inner) and b is (groups, inner, columns). Group g ends before row offsets[g], where the next one starts,
  and may be empty. Anything is right in the rows after the last group, and they add nothing to the gradient of b.
reference: fused.grouped_matmul
generator: fused.grouped_matmul
derivative: fused.grouped_matmul
args:
  a: {kind: tensor}
  b: {kind: tensor}
  offsets: {kind: tensor, dtype: int32}
dtypes: {supported: [float16, bfloat16, float32]}
accuracy: accumulated
gradient: [a, b]
cases:
  skips-an-empty-group:
    args: {a: {shape: [3, 4], values: 1}, b: {shape: [3, 4, 4], count_from: 0}, offsets: [1, 1, 3]}
    expect: {values: [[24, 28, 32, 36], [152, 156, 160, 164], [152, 156, 160, 164]]}
  inner-axes-differ:
    args: {a: {shape: [3, 4]}, b: {shape: [2, 8, 4]}, offsets: [1, 3]}
    raises: shape
