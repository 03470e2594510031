op: mse_loss
extends: loss
summary: The squared differences between x and target, their mean or their sum.
semantics: The mean of no elements is unspecified.
reference: loss.mse_loss
args:
  x: {kind: tensor, rank: [0, 4]}
  target: {kind: tensor, like: x}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
gradient: [x, target]
derivative: loss.mse_loss
cases:
  mean:
    dtypes: all
    args: {x: [1, 2], target: [4, 1]}
    expect: {values: 5}
  unreduced:
    args: {x: [1, 2], target: [4, 1], reduction: none}
    expect: {values: [9, 1]}
