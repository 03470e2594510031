op: top_p_filter
summary: The logits, with -inf for all but the fewest tokens whose probabilities add up to p.
semantics: >-
  logits is (rows, tokens), and each row has its own p, above 0 and at most 1. A token is kept if the softmax of the
  likelier ones adds up to less than p, so the likeliest always is. Of tokens that tie at the edge, any that are enough
  may be kept, or all. Anything is right in a row whose softmax is NaN.
reference: choosing.top_p_filter
generator: fused.top_p_filter
args:
  logits: {kind: tensor}
  p: {kind: tensor, shape: [rows], dtype: float32}
dtypes: {supported: [float16, bfloat16, float32]}
accuracy:
  kind: exact
  zero_sign: open
  reason: For n tokens, the sum that is compared with p may be off by n + 16 eps of float32, and one eps of the dtype.
cases:
  keeps-the-token-that-passes-p:
    args: {logits: [[0, 2, 1, -1], [0, 2, 1, -1]], p: [0.7, 0.01]}
    expect: {values: [[-inf, 2, 1, -inf], [-inf, 2, -inf, -inf]]}
  three-shares-for-two-rows:
    args: {logits: {shape: [2, 4]}, p: [0.5, 0.5, 0.5]}
    raises: shape
