op: l1_loss
extends: difference
summary: The distances between x and target, their mean or their sum.
reference: loss.l1_loss
derivative: loss.l1_loss
cases:
  mean:
    args: {x: [1, 2], target: [4, 1]}
    expect: {values: 2}
  unreduced:
    args: {x: [1, 2], target: [4, 1], reduction: none}
    expect: {values: [3, 1]}
