op: moe_routing
summary: For each token, the weights and the indices of the k experts with the highest scores, the best first.
semantics: >-
  logits is (tokens, experts). The scores are their softmax or their sigmoid, and an expert's weight is its score. `bias`
  is added to the scores to choose and order the experts, and is no part of the weights. With `renormalize`, a token's
  weights are divided by their sum. Of experts that tie, or would after rounding, any may be chosen, but none twice.
  For a token with a NaN score, any indices in range are right.
reference: choosing.moe_routing
generator: fused.moe_routing
derivative: fused.moe_routing
args:
  logits: {kind: tensor}
  k: {kind: value, invalid: {negative: -1, too-large: 1000}}
  scoring: {kind: choice, among: [softmax, sigmoid], default: softmax}
  renormalize: {kind: flag, default: false}
  bias: {kind: tensor, shape: [experts], dtype: float32, optional: true}
dtypes: {supported: [float16, bfloat16, float32]}
result: [float32, index]
accuracy: {kind: accumulated, reason: "The scores have the bound of softmax or sigmoid, and may be rounded to the input's type."}
gradient: [logits]
cases:
  renormalizes:
    args: {logits: [[0, 2, 1, -1]], k: 2, renormalize: true}
    expect: [{values: [[0.731058579, 0.268941421]]}, {values: [[1, 2]]}]
  bias-only-chooses:
    args: {logits: [[0, 2, 1]], k: 2, scoring: sigmoid, bias: [1, 0, 0]}
    expect: [{values: [[0.5, 0.880797078]]}, {values: [[0, 1]]}]
