op: sgd_step
extends: step
summary: Steps of gradient descent, with momentum and weight decay. Returns the parameter, and the buffer if there is one.
semantics: >-
  For each gradient in turn: g = grad + weight_decay * param; buffer = momentum * buffer + (1 - dampening) * g; and
  param -= lr * buffer, or with `nesterov`, param -= lr * (g + momentum * buffer). With no momentum there is no buffer,
  and param -= lr * g.
reference: optimizer.sgd_step
generator: optimizer.sgd_step
args:
  momentum_buffer: {kind: tensor, like: param, optional: true}
  lr: {kind: choice, among: [0.1, 0.5], default: 0.1}
  momentum: {kind: value, default: 0.0}
  dampening: {kind: value, default: 0.0}
  weight_decay: {kind: choice, among: [0.0, 0.1], default: 0.0}
  nesterov: {kind: flag, default: false}
cases:
  plain:
    args: {param: [1, 2], grads: [[2, -4]], lr: 0.5}
    expect: {values: [0, 4]}
  two-steps-with-momentum:
    args: {param: [1, 2], grads: [[2, -4], [1, 1]], momentum_buffer: [4, 0], lr: 0.5, momentum: 0.5}
    expect: [{values: [-2.5, 4.5]}, {values: [3, -1]}]
