entries:
  attention-clips-scores-at-64:
    kind: bug
    reason: The softmax raises every score to within 64 of the largest, so even a hidden key keeps a weight of 1.6e-28.
    source: >-
      (rule) The docstring of paddle.nn.functional.scaled_dot_product_attention says that a boolean mask marks the positions
      that take part.
    ops: scaled_dot_product_attention
    symptom: value
    max_absolute: 1.0e-15
  attention-drops-nan-scores:
    kind: bug
    reason: A NaN score may be treated as a very low one.
    source: (rule) The formula in the docstring of paddle.nn.functional.scaled_dot_product_attention gives NaN.
    ops: scaled_dot_product_attention
    symptom: value
    inputs: nan
    expected: nan
  attention-causal-mask-is-finite:
    kind: bug
    reason: is_causal subtracts 10,000 from the scores of later keys, so a higher score lets a query see the future.
    source: (rule) The docstring of paddle.nn.functional.scaled_dot_product_attention promises a causal mask.
    ops: scaled_dot_product_attention
    symptom: value
    args: {is_causal: true}
    within: {query: [100, 1.0e+308]}
    also:
      - {symptom: value, args: {is_causal: true}, within: {key: [100, 1.0e+308]}}
