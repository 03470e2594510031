op: exponential
extends: drawn
summary: Independent numbers with the density rate * exp(-rate * x), from 0 upwards.
reference: random.exponential
args:
  shape: {kind: shape}
  rate: {kind: choice, among: [1.0, 0.25, 3.0], default: 1.0}
  dtype: {kind: dtype}
  seed: {kind: seed}
cases:
  rate-is-no-scale:
    args: {shape: [5, 40], rate: 3.0}
    expect: {shape: [5, 40]}
