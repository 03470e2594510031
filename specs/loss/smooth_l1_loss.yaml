op: smooth_l1_loss
extends: difference
summary: The distances between x and target, rounded off to a parabola below beta.
semantics: >-
  A distance d costs d^2 / (2 * beta) below beta, and d - beta / 2 from there on, so a beta of 0 gives l1_loss. The mean of
  no elements is unspecified.
reference: loss.smooth_l1_loss
args:
  beta: {kind: choice, among: [1.0, 0.11, 2.5, 0.0], default: 1.0, invalid: {negative: -1.0}}
derivative: loss.smooth_l1_loss
cases:
  mean:
    args: {x: [1, 2], target: [4, 1.5]}
    expect: {values: 1.3125}
  slope-is-one:
    args: {x: [1, 2], target: [5, 1], reduction: none, beta: 2.5}
    expect: {values: [2.75, 0.2]}
