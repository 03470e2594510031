op: binary_cross_entropy
extends: loss
summary: The cross entropy between two tensors of probabilities.
semantics: >-
  -weight * (target * log(x) + (1 - target) * log(1 - x)), where each logarithm is raised to at least -100. An x or a target
  outside 0 to 1 is unspecified, and so is the mean of no elements.
reference: loss.binary_cross_entropy
generator: loss.binary_cross_entropy
args:
  x: {kind: tensor, domain: [0, 1]}
  target: {kind: tensor, like: x, domain: [0, 1]}
  weight: {kind: tensor, optional: true, domain: [0.25, 4]}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
gradient: [x]
derivative: loss.binary_cross_entropy
lacks: {special-value: Probabilities are finite.}
cases:
  mean-does-not-divide-by-the-weights:
    args: {x: [0.5, 0.25], target: [0, 1], weight: [2, 3]}
    expect: {values: 2.77258872}
  logarithms-stop-at-minus-100:
    args: {x: [0, 1, 0, 1], target: [1, 0, 0, 1], reduction: none}
    expect: {values: [100, 100, 0, 0]}
