op: multinomial
summary: For each row of weights, places in it, drawn in turn with probabilities in proportion to the weights.
semantics: The weights need not add up to 1. Without `replacement`, each draw is among the places that are left.
reference: random.multinomial
generator: random.multinomial
args:
  weights: {kind: tensor, rank: [1, 2], domain: [0, .inf]}
  num_samples: {kind: value, default: 1}
  replacement: {kind: flag, default: false}
  seed: {kind: seed}
dtypes: {supported: floating}
result: index
accuracy: distribution
lacks:
  special-value: Weights are finite.
  zero-size: Some frameworks refuse to draw nothing.
cases:
  one-weight-each:
    args: {weights: [[0, 3, 0], [0, 0, 0.5]], num_samples: 2, replacement: true}
    expect: {values: [[1, 1], [2, 2]]}
  unlike-weights:
    args: {weights: [1, 0, 6, 3], num_samples: 200, replacement: true}
    expect: {shape: [200]}
  more-samples-than-places:
    args: {weights: [1, 2], num_samples: 3}
    raises: value
