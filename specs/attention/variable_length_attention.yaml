op: variable_length_attention
summary: Attention within each of several sequences that lie end to end, with no padding.
semantics: >-
  query, key and value are (tokens, heads, width). Sequence s has the queries from query_offsets[s] up to
  query_offsets[s + 1], and its keys and values likewise. It may be empty. Its queries are its latest positions, as in
  FlashAttention: of m queries and n keys, query i stands at key i + n - m. `is_causal` and `window` count from there.
  All else is as in scaled_dot_product_attention, and nothing in one sequence, not even a NaN, may reach another.
reference: ragged.variable_length_attention
generator: ragged.variable_length_attention
derivative: ragged.variable_length_attention
args:
  query: {kind: tensor}
  key: {kind: tensor}
  value: {kind: tensor}
  query_offsets: {kind: tensor, dtype: int32}
  key_offsets: {kind: tensor, dtype: int32}
  is_causal: {kind: flag, default: false}
  scale: {kind: choice, among: [null, 0.375], default: null}
  window: {kind: value, default: null, keyword: ragged.windowed_sequences}
  soft_cap: {kind: choice, among: [2.0, 30.0], default: null, keyword: true}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: Each sequence has the bound of scaled_dot_product_attention.}
gradient: [query, key, value]
cases:
  queries-are-the-latest-positions:
    args:
      query: {shape: [3, 1, 1], values: 0}
      key: {shape: [4, 1, 1]}
      value: {shape: [4, 1, 1], values: [7, 2, 4, 9]}
      query_offsets: [0, 1, 1, 3]
      key_offsets: [0, 1, 1, 4]
      is_causal: true
    expect: {values: [[[7]], [[3]], [[5]]]}
  widths-differ:
    args: {query: {shape: [2, 1, 4]}, key: {shape: [2, 1, 5]}, value: {shape: [2, 1, 5]}, query_offsets: [0, 2], key_offsets: [0, 2]}
    raises: shape
