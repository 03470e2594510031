op: randperm
extends: drawn
summary: The integers from 0 to n - 1, equally likely in any order.
reference: random.randperm
generator: random.randperm
args:
  n: {kind: value, invalid: {negative: -1}}
  dtype: {kind: dtype}
  seed: {kind: seed}
dtypes: {supported: [int32, int64]}
cases:
  cards:
    args: {n: 52}
    expect: {shape: [52]}
  one:
    args: {n: 1}
    expect: {values: [0]}
