op: nll_loss
extends: loss
summary: The negated log-probability of each sample's class.
semantics: >-
  log_probs is (batch, classes, ...), and target lacks the second axis. Each loss is multiplied by the weight of its
  class, and is 0 where the target is `ignore_index`. The mean divides by the total weight of the other samples, and is
  unspecified if there are none.
reference: loss.nll_loss
generator: loss.nll_loss
args:
  log_probs: {kind: tensor}
  target: {kind: tensor, shape: [batch], dtype: int64, holds: labels}
  weight: {kind: tensor, shape: [classes], optional: true, domain: [0.25, 4]}
  ignore_index: {kind: value, default: -100}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
gradient: [log_probs]
derivative: loss.nll_loss
cases:
  mean-divides-by-the-weights:
    dtypes: all
    args: {log_probs: [[-1, -9], [-9, -5]], target: [0, 1], weight: [1, 3]}
    expect: {values: 4}
  ignored-samples-give-zero:
    args: {log_probs: [[-1, -9], [-9, -5]], target: [-100, 1], reduction: none}
    expect: {values: [0, 5]}
  all-ignored:
    args: {log_probs: [[-1, -9]], target: [-100]}
    unspecified: torch gives NaN, and Paddle 0.
  target-past-the-classes:
    args: {log_probs: [[-1, -2]], target: [2]}
    raises: index
  negative-target:
    args: {log_probs: [[-1, -2]], target: [-1]}
    raises: index
  empty-sum:
    args: {log_probs: {shape: [0, 3]}, target: {shape: [0]}, reduction: sum}
    expect: {values: 0}
