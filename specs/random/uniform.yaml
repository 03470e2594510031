op: uniform
extends: drawn
summary: Independent numbers, spread evenly from low up to high.
semantics: >-
  From 0 to 1, the result is never 1. In any other range, rounding may give `high` itself. The number between 0 and 1
  that a kernel scales need have no more digits than the dtype.
reference: random.uniform
generator: random.uniform
args:
  shape: {kind: shape}
  low: {kind: value, default: 0.0}
  high: {kind: value, default: 1.0}
  dtype: {kind: dtype}
  seed: {kind: seed}
cases:
  moved:
    args: {shape: [5, 40], low: 2.0, high: 5.0}
    expect: {shape: [5, 40]}
  negative-length:
    args: {shape: [2, -3]}
    raises: shape
