op: bernoulli
summary: For each element of x, independently, 1 with that probability and otherwise 0.
semantics: If `p` is given, it is the probability of every element, and x gives only the shape and the dtype.
reference: random.bernoulli
generator: random.bernoulli
args:
  x: {kind: tensor, domain: [0, 1]}
  p: {kind: value, default: null}
  seed: {kind: seed}
dtypes: {supported: floating}
accuracy: distribution
lacks:
  special-value: A probability lies from 0 to 1.
  invalid-argument: A device cannot refuse a probability that is out of range.
cases:
  certain:
    args: {x: [0, 1, 1, 0]}
    expect: {values: [0, 1, 1, 0]}
  one-probability:
    args: {x: {shape: [5, 40]}, p: 0.9}
    expect: {shape: [5, 40]}
