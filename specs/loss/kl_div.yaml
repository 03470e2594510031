op: kl_div
extends: loss
summary: The Kullback-Leibler divergence of log-probabilities from a target.
semantics: >-
  target * (log(target) - log_probs), which is 0 where the target is 0. With `log_target` the target is given as its logarithm.
  `mean` divides the sum by the number of elements and `batchmean` by the length of the first axis, and each is unspecified if
  that is 0. Anything is right where a target of 0 meets an infinity or a NaN.
reference: loss.kl_div
generator: loss.kl_div
args:
  log_probs: {kind: tensor}
  target: {kind: tensor, like: log_probs, domain: [0, 1]}
  reduction: {kind: choice, among: [batchmean, mean, none, sum], default: mean, invalid: {unknown: most}}
  log_target: {kind: flag, default: false}
gradient: [log_probs, target]
derivative: loss.kl_div
cases:
  target-of-zero-costs-nothing:
    args: {log_probs: [-1, -2, -3], target: [0, 1, 0.5], reduction: none}
    expect: {values: [0, 2, 1.15342641]}
  batchmean-divides-by-the-rows:
    args: {log_probs: [[-1, -2, -3], [-4, -5, -6]], target: [[0, 0, 0], [0, 0, 0]], reduction: batchmean, log_target: true}
    expect: {values: 10.5}
