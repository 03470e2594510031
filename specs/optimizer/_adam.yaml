extends: step
generator: optimizer.adam_step
args:
  exp_avg: {kind: tensor, like: param}
  exp_avg_sq: {kind: tensor, like: param, domain: [0, .inf]}
  max_exp_avg_sq: {kind: tensor, like: param, domain: [0, .inf], optional: true}
  step: {kind: value, default: 0}
  lr: {kind: choice, among: [0.001, 0.25], default: 0.001}
  beta1: {kind: value, default: 0.9}
  beta2: {kind: value, default: 0.999}
  eps: {kind: choice, among: [1.0e-8, 0.125], default: 1.0e-8}
  weight_decay: {kind: choice, among: [0.0, 0.1], default: 0.0}
