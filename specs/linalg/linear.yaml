op: linear
summary: x @ weight.T + bias, over the last axis of x.
reference: products.linear
args:
  x: {kind: tensor, shape: ["...", K], rank: [1, 4]}
  weight: {kind: tensor, shape: [N, K]}
  bias: {kind: tensor, shape: [N], optional: true}
dtypes: {supported: [floating, complex]}
accuracy: {kind: accumulated, reason: The product may be rounded to the dtype before the bias is added.}
gradient: [x, weight, bias]
derivative: products.linear
cases:
  with-bias:
    args: {x: [[1, 2]], weight: [[1, 0], [3, 4], [0, -1]], bias: [10, 20, 30]}
    expect: {values: [[11, 31, 28]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, weight: {shape: [4, 5]}, bias: {shape: [4]}}
    expect: {shape: [2, 3, 4]}
  no-features-leave-the-bias:
    args: {x: {shape: [1, 0]}, weight: {shape: [2, 0]}, bias: [1, 2]}
    expect: {values: [[1, 2]]}
  three-biases-for-one-output:
    args: {x: {shape: [2, 4]}, weight: {shape: [1, 4]}, bias: {shape: [3]}}
    raises: shape
  bert-base-feed-forward:
    level: nightly
    dtypes: [bfloat16, float32]
    args: {x: {shape: [1, 32, 768]}, weight: {shape: [3072, 768]}, bias: {shape: [3072]}}
