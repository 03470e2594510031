entries:
  attention-turns-nan-into-zero:
    kind: bug
    reason: A row of scores that holds only NaN and -inf is taken for a hidden one, and its result is zero.
    source: (rule) The equivalent code in the docstring of scaled_dot_product_attention gives NaN.
    ops: scaled_dot_product_attention
    symptom: value
    expected: nan
    got: zero
  attention-accepts-more-keys-than-values:
    kind: bug
    reason: The fused CPU kernel does not check that key and value are equally long, and reads a key for each value, past their end.
    source: (rule) The docstring of scaled_dot_product_attention gives both the length S.
    ops: scaled_dot_product_attention
    symptom: missing-error
    message: each key needs a value
    lengths: {query: [[1, 1000], [1, 1000], [1, 1000], [1, 1000]], value: [[1, 1000], [1, 1000], [1, 1000], [1, 1000]]}
    also:
      - {symptom: crash, cases: value-length=axis-2-much-longer-on-*}
