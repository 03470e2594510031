op: matmul
summary: The matrix product over the last two axes; the other axes broadcast.
semantics: A vector counts as a row on the left and as a column on the right, and that axis is dropped from the result.
reference: products.matmul
generator: products.matmul
args:
  a: {kind: tensor}
  b: {kind: tensor}
  dtype: {kind: result-dtype, only_wider: true}
  transposed:
    kind: value
    default: null
    keyword: keywords.transposed
    reference: keywords.matmul
    derivative: keywords.matmul
dtypes: {supported: numeric}
accuracy: accumulated
gradient: [a, b]
derivative: products.matmul
cases:
  two-by-two:
    args: {a: [[1, 2], [3, 4]], b: [[5, 6], [7, 8]]}
    expect: {values: [[19, 22], [43, 50]]}
  dtypes:
    dtypes: all
    args: {a: {shape: [3, 4]}, b: {shape: [4, 5]}}
  vectors:
    args: {a: [1, 2, 3], b: [4, 5, 6]}
    expect: {values: 32}
  empty-inner-axis:
    args: {a: {shape: [2, 0]}, b: {shape: [0, 1]}}
    expect: {values: [[0], [0]]}
  bert-base-attention-scores:
    level: nightly
    dtypes: [bfloat16, float32]
    args: {a: {shape: [2, 12, 128, 64]}, b: {shape: [2, 12, 64, 128]}}
  gpt-2-feed-forward:
    level: nightly
    dtypes: [bfloat16, float32]
    args: {a: {shape: [1, 64, 3072]}, b: {shape: [3072, 768]}}
  llama-7b-projection-of-one-token:
    level: nightly
    dtypes: [float16, float32]
    args: {a: {shape: [1, 4096]}, b: {shape: [4096, 4096]}}
  inner-axes-differ:
    args: {a: {shape: [2, 3]}, b: {shape: [4, 2]}}
    raises: shape
  inner-axis-does-not-broadcast:
    args: {a: {shape: [2, 3]}, b: {shape: [1, 2]}}
    raises: shape
  batches-differ:
    args: {a: {shape: [2, 3, 4]}, b: {shape: [3, 4, 2]}}
    raises: shape
  zero-size-inner-axes-differ:
    args: {a: {shape: [0, 3]}, b: {shape: [4, 2]}}
    raises: shape
  rank-0:
    args: {a: 2, b: [1]}
    raises: shape
