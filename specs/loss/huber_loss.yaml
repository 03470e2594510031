op: huber_loss
extends: difference
summary: Half the squared differences between x and target, which go on as straight lines beyond delta.
semantics: >-
  A distance d costs d^2 / 2 below delta, and delta * (d - delta / 2) from there on. The mean of no elements is unspecified.
reference: loss.huber_loss
args:
  delta: {kind: choice, among: [1.0, 0.11, 2.5], default: 1.0, invalid: {negative: -1.0}}
derivative: loss.huber_loss
cases:
  mean:
    args: {x: [1, 2], target: [4, 1.5]}
    expect: {values: 1.3125}
  slope-is-delta:
    args: {x: [1, 2], target: [5, 1], reduction: none, delta: 2.5}
    expect: {values: [6.875, 0.5]}
