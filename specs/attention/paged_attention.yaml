op: paged_attention
summary: Causal attention of each sequence's latest tokens to a cache of keys and values that is kept in pages.
semantics: >-
  query is (sequences, queries, heads, width), and each cache is (pages, page size, heads, width). Row s of block_table
  lists the pages of sequence s in order, and sequences may share pages. Its first lengths[s] slots hold its keys and
  values, and its queries stand at the last of them. All other slots may hold anything, NaN too. Anything is right for a
  sequence of length 0. All else is as in scaled_dot_product_attention.
reference: ragged.paged_attention
generator: ragged.paged_attention
args:
  query: {kind: tensor}
  key_cache: {kind: tensor}
  value_cache: {kind: tensor}
  block_table: {kind: tensor, dtype: int32}
  lengths: {kind: tensor, dtype: int32}
  scale: {kind: choice, among: [null, 0.375], default: null}
  window: {kind: value, default: null, keyword: ragged.windowed_pages}
  soft_cap: {kind: choice, among: [2.0, 30.0], default: null, keyword: true}
dtypes: {supported: [float16, bfloat16, float32]}
accuracy: {kind: accumulated, reason: Each sequence has the bound of scaled_dot_product_attention.}
cases:
  follows-the-table-and-stops-at-the-length:
    args:
      query: {shape: [2, 1, 1, 1], values: 0}
      key_cache: {shape: [3, 2, 1, 1], values: [1, nan, nan, nan, 1, 1]}
      value_cache: {shape: [3, 2, 1, 1], values: [9, nan, nan, nan, 2, 4]}
      block_table: [[2, 0], [2, 1]]
      lengths: [3, 1]
    expect: {values: [[[[5]]], [[[2]]]]}
  too-few-lengths:
    args:
      query: {shape: [2, 1, 1, 4]}
      key_cache: {shape: [2, 2, 1, 4]}
      value_cache: {shape: [2, 2, 1, 4]}
      block_table: [[0], [1]]
      lengths: [1]
    raises: shape
