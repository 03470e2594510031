op: adagrad_step
extends: step
summary: Steps of Adagrad. Returns the parameter and the sum of squares.
semantics: >-
  For each gradient in turn: g = grad + weight_decay * param; sum += g²; and param -= lr g / (sqrt(sum) + eps), as in
  Duchi, Hazan and Singer's diagonal rule.
reference: optimizer.adagrad_step
generator: optimizer.adagrad_step
args:
  state_sum: {kind: tensor, like: param, domain: [0, .inf]}
  lr: {kind: choice, among: [0.01, 0.25], default: 0.01}
  eps: {kind: choice, among: [1.0e-10, 0.125], default: 1.0e-10}
  weight_decay: {kind: choice, among: [0.0, 0.1], default: 0.0}
cases:
  one-step:
    args: {param: [1, 2], grads: [[2, -1]], state_sum: [5, 0], lr: 0.5, eps: 1.0}
    expect: [{values: [0.75, 2.25]}, {values: [9, 1]}]
