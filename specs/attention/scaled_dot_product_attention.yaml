op: scaled_dot_product_attention
summary: For each query, the mean of the values, weighted by the softmax of its products with the keys.
semantics: >-
  softmax(query @ key^T * scale + mask) @ value, on tensors of shape (batch, heads, positions, width). `scale` is
  1 / sqrt(width) unless given. A boolean mask hides the keys where it is false; `is_causal` hides key j from query i
  where j > i. With fewer heads in key and value, each serves a run of the query's heads. Anything is right for a query
  that sees no key or whose scores are infinite or overflow, and beside an infinite value or a hidden NaN. `window` also
  hides key j where |i - j| >= window, so a causal query sees itself and the window - 1 keys before it. With `soft_cap`,
  each scaled product s becomes soft_cap * tanh(s / soft_cap) before the mask is applied.
reference: attention.scaled_dot_product_attention
generator: attention.scaled_dot_product_attention
args:
  query: {kind: tensor}
  key: {kind: tensor}
  value: {kind: tensor}
  mask: {kind: tensor, optional: true}
  is_causal: {kind: flag, default: false}
  scale: {kind: choice, among: [null, 0.375], default: null}
  mask_dtype: {kind: wider-dtype, tensors: mask, keyword: keywords.masked_attention}
  window: {kind: value, default: null, keyword: attention.windowed, reference: attention.scaled_dot_product_attention}
  soft_cap: {kind: choice, among: [2.0, 30.0], default: null, keyword: true, reference: attention.scaled_dot_product_attention}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: >-
    The error of each score moves its weight, and with it the result by a share of the values' spread. Unfused kernels
    round the scores to a 16-bit input's type, and fused ones too round the weights.
gradient: [query, key, value, mask]
derivative: attention.scaled_dot_product_attention
cases:
  equal-scores-average:
    dtypes: all
    args: {query: [[[[1, 1]]]], key: [[[[2, 0], [0, 2]]]], value: [[[[1, 10], [3, 20]]]]}
    expect: {values: [[[[2, 15]]]]}
  scaled-by-the-root-of-the-width:
    args: {query: [[[[1, 1, 0, 0]]]], key: [[[[1, 1, 0, 0], [0, 0, 0, 0]]]], value: [[[[1, 0, 0, 0], [0, 1, 0, 0]]]]}
    expect: {values: [[[[0.7310586, 0.26894142, 0, 0]]]]}
  causal-starts-at-the-first-key:
    args: {query: [[[[0], [0]]]], key: [[[[1], [2], [3]]]], value: [[[[2], [4], [9]]]], is_causal: true}
    expect: {values: [[[[2], [3]]]]}
  heads-share-in-runs:
    args: {query: {shape: [1, 4, 1, 1]}, key: [[[[1]], [[1]]]], value: [[[[5]], [[7]]]]}
    expect: {values: [[[[5]], [[5]], [[7]], [[7]]]]}
  hidden-row-spares-the-others:
    args:
      query: [[[[0], [0]]]]
      key: [[[[1], [2]]]]
      value: [[[[2], [4]]]]
      mask: {shape: [1, 1, 2, 2], values: [false, false, false, true], dtype: bool}
    expect: {at: [[[0, 0, 1, 0], 4]]}
  widths-differ:
    args: {query: {shape: [1, 2, 3, 4]}, key: {shape: [1, 2, 3, 5]}, value: {shape: [1, 2, 3, 5]}}
    raises: shape
  more-keys-than-values:
    args: {query: {shape: [1, 2, 3, 4]}, key: {shape: [1, 2, 5, 4]}, value: {shape: [1, 2, 3, 4]}}
    raises: shape
  heads-do-not-divide:
    args: {query: {shape: [1, 3, 3, 4]}, key: {shape: [1, 2, 3, 4]}, value: {shape: [1, 2, 3, 4]}}
    raises: shape
  bert:
    level: nightly
    dtypes: [float32, float16]
    args: {query: {shape: [1, 12, 128, 64]}, key: {shape: [1, 12, 128, 64]}, value: {shape: [1, 12, 128, 64]}}
  llama-prefill:
    level: nightly
    dtypes: [float32, bfloat16]
    args:
      query: {shape: [1, 32, 128, 128]}
      key: {shape: [1, 8, 128, 128]}
      value: {shape: [1, 8, 128, 128]}
      is_causal: true
  llama-decode:
    level: nightly
    dtypes: [float32, bfloat16]
    args: {query: {shape: [1, 32, 1, 128]}, key: {shape: [1, 8, 1024, 128]}, value: {shape: [1, 8, 1024, 128]}}
  many-equal-weights:  # wider values keep a framework off its fused kernel, and on its plain sums
    dtypes: all
    args:
      query: {shape: [1, 1, 1, 2], values: 1}
      key: {shape: [1, 1, 4127, 2], values: 0}
      value: {shape: [1, 1, 4127, 3], values: 1}
    expect: {values: [[[[1, 1, 1]]]]}
