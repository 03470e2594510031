op: truncated_normal
extends: drawn
summary: Independent normal numbers, given that each lies from low to high.
semantics: "`mean` and `std` are those before the cut. `low` and `high` are values, and not numbers of deviations."
reference: random.truncated_normal
generator: random.truncated_normal
args:
  shape: {kind: shape}
  mean: {kind: value, default: 0.0}
  std: {kind: value, default: 1.0}
  low: {kind: value, default: -2.0}
  high: {kind: value, default: 2.0}
  dtype: {kind: dtype}
  seed: {kind: seed}
cases:
  two-deviations:
    args: {shape: [5, 40], mean: 1.0, std: 0.25, low: 0.5, high: 1.5}
    expect: {shape: [5, 40]}
