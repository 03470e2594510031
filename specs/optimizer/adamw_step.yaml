op: adamw_step
extends: adam
summary: Steps of AdamW. Returns the parameter, both moments, and the largest second moment if it is given.
semantics: >-
  As `adam_step`, but the decay is no part of the gradient: each step first multiplies the parameter by
  1 - lr * weight_decay.
reference: optimizer.adamw_step
cases:
  first-step:
    args:
      {param: [1, 2], grads: [[3, -1]], exp_avg: [0, 0], exp_avg_sq: [0, 0], lr: 0.5, beta1: 0.5, beta2: 0.75, eps: 1.0,
       weight_decay: 0.5}
    expect: [{values: [0.375, 1.75]}, {values: [1.5, -0.5]}, {values: [2.25, 0.25]}]
