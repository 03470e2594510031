op: dropout
summary: Zero each element of x with probability p, independently, and divide the others by 1 - p.
semantics: >-
  Unless it is `training`, the result is x. The gradient passes through the very elements that were kept. An element that
  is not finite, or that overflows, is left open.
reference: random.dropout
generator: random.dropout
args:
  x: {kind: tensor}
  p: {kind: value, default: 0.5, invalid: {negative: -0.25, above-1: 1.25}}
  training: {kind: flag, default: true}
  seed: {kind: seed}
dtypes: {supported: floating}
accuracy:
  kind: distribution
  zero_sign: open
  reason: >-
    A kept element is exact where 1 - p is a power of two. Otherwise it may be off by 1.5 eps, for the rounding of the
    scale and of the product, and by what rounding p to the accumulator does.
gradient: [x]
derivative: random.dropout
cases:
  a-tenth:
    args: {x: {shape: [5, 40]}, p: 0.1}
    expect: {shape: [5, 40]}
  not-training:
    args: {x: [1, -2, 3], p: 0.9, training: false}
    expect: {values: [1, -2, 3]}
  no-probability:
    args: {x: [1, 2], p: 1.5}
    raises: value
