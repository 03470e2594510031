op: adam_step
extends: adam
summary: Steps of Adam. Returns the parameter, both moments, and the largest second moment if it is given.
semantics: >-
  Algorithm 1 of Kingma and Ba. `step` is the number of steps before this call. For each gradient in turn, in step t:
  g = grad + weight_decay * param; m = beta1 m + (1 - beta1) g; v = beta2 v + (1 - beta2) g²; and
  param -= lr (m / (1 - beta1^t)) / (sqrt(v / (1 - beta2^t)) + eps). With `max_exp_avg_sq` it is AMSGrad: that state
  becomes the larger of itself and v, and takes the place of v under the root.
reference: optimizer.adam_step
cases:
  first-step:
    args: {param: [1, 2], grads: [[3, -1]], exp_avg: [0, 0], exp_avg_sq: [0, 0], lr: 0.5, beta1: 0.5, beta2: 0.75, eps: 1.0}
    expect: [{values: [0.625, 2.25]}, {values: [1.5, -0.5]}, {values: [2.25, 0.25]}]
