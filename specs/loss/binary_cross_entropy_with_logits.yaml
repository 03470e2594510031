op: binary_cross_entropy_with_logits
extends: loss
summary: The cross entropy between probabilities and the sigmoid of the logits.
semantics: >-
  -weight * (pos_weight * target * log(sigmoid(logits)) + (1 - target) * log(1 - sigmoid(logits))), with targets from 0
  to 1. The mean divides by the number of elements, and is unspecified if there are none. Anything is right for an
  infinite logit.
reference: loss.binary_cross_entropy_with_logits
generator: loss.binary_cross_entropy_with_logits
args:
  logits: {kind: tensor}
  target: {kind: tensor, like: logits, domain: [0, 1]}
  weight: {kind: tensor, optional: true, domain: [0.25, 4]}
  pos_weight: {kind: tensor, optional: true, domain: [0.25, 4]}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
gradient: [logits]
derivative: loss.binary_cross_entropy_with_logits
cases:
  even-odds:
    dtypes: all
    args: {logits: [0, 0], target: [0, 1]}
    expect: {values: 0.6931471805599453}
  saturates-without-overflow:
    args: {logits: [200, -200], target: [0, 1], reduction: none}
    expect: {values: [200, 200]}
  pos-weight-spares-the-negatives:
    args: {logits: [40, -40], target: [0, 1], pos_weight: [3, 3], reduction: none}
    expect: {values: [40, 120]}
