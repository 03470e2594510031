op: normal
extends: drawn
summary: Independent numbers from the normal distribution of this mean and standard deviation.
reference: random.normal
generator: random.normal
args:
  shape: {kind: shape}
  mean: {kind: value, default: 0.0}
  std: {kind: value, default: 1.0}
  dtype: {kind: dtype}
  seed: {kind: seed}
cases:
  moved:
    args: {shape: [5, 40], mean: -1.5, std: 3.0}
    expect: {shape: [5, 40]}
  no-deviation:
    args: {shape: [3], mean: 2.5, std: 0.0}
    expect: {values: [2.5, 2.5, 2.5]}
