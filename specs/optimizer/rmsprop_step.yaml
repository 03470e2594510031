op: rmsprop_step
extends: step
summary: Steps of RMSProp. Returns the parameter, and then each state that is given.
semantics: >-
  For each gradient in turn: g = grad + weight_decay * param; v = alpha v + (1 - alpha) g²; and
  param -= lr g / (sqrt(v) + eps). With `grad_avg` it is centred: that state averages g as v does g², and its square is
  taken from v under the root. With momentum, buffer = momentum * buffer + g / (sqrt(v) + eps), and param -= lr * buffer.
  The published rule has no eps; here it stands where Adam's does.
reference: optimizer.rmsprop_step
generator: optimizer.rmsprop_step
args:
  square_avg: {kind: tensor, like: param, domain: [0, .inf]}
  grad_avg: {kind: tensor, like: param, optional: true}
  momentum_buffer: {kind: tensor, like: param, optional: true}
  lr: {kind: choice, among: [0.01, 0.25], default: 0.01}
  alpha: {kind: choice, among: [0.99, 0.75], default: 0.99}
  eps: {kind: choice, among: [1.0e-8, 0.125], default: 1.0e-8}
  weight_decay: {kind: choice, among: [0.0, 0.1], default: 0.0}
  momentum: {kind: value, default: 0.0}
cases:
  one-step:
    args: {param: [1, 2], grads: [[6, -2]], square_avg: [0, 0], lr: 0.5, alpha: 0.75, eps: 1.0}
    expect: [{values: [0.25, 2.5]}, {values: [9, 1]}]
