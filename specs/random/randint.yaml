op: randint
extends: drawn
summary: Independent integers, each equally likely to be any from low up to, but not, high.
reference: random.randint
generator: random.randint
args:
  shape: {kind: shape}
  low: {kind: value, default: 0}
  high: {kind: value}
  dtype: {kind: dtype}
  seed: {kind: seed}
dtypes: {supported: integer}
cases:
  both-signs:
    args: {shape: [5, 40], low: -3, high: 7}
    expect: {shape: [5, 40]}
  one-value:
    args: {shape: [3], low: 5, high: 6}
    expect: {values: [5, 5, 5]}
