# A loss of the differences between x and target.
extends: loss
semantics: The mean of no elements is unspecified.
args:
  x: {kind: tensor, rank: [0, 4]}
  target: {kind: tensor, like: x}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
gradient: [x, target]
