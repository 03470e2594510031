op: mse_loss
extends: difference
summary: The squared differences between x and target, their mean or their sum.
reference: loss.mse_loss
derivative: loss.mse_loss
cases:
  mean:
    dtypes: all
    args: {x: [1, 2], target: [4, 1]}
    expect: {values: 5}
  unreduced:
    args: {x: [1, 2], target: [4, 1], reduction: none}
    expect: {values: [9, 1]}
