op: softplus
extends: unary
summary: log(1 + exp(beta * x)) / beta, and x itself where beta * x exceeds the threshold.
semantics: Past the usual threshold of 20 the smooth value is right too, since some frameworks have no threshold.
reference: activation.softplus
derivative: activation.softplus
generator: activation.softplus
args:
  beta: {kind: value, default: 1.0}
  threshold: {kind: value, default: 20.0}
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125]}
    expect: {values: [0.974076984, 0.313261688, 3.04858735, 0.00671534849, 10.0000454, 0.632599035]}
  beta-and-threshold:
    args: {x: [0.5, -1, 3, -5, 10, -0.125], beta: 2.0, threshold: 5.0}
    expect: {values: [0.656630844, 0.0634640055, 3, 2.26994496e-5, 10, 0.28796971]}
  special-values:
    args: {x: [0, -200, 200, inf, -inf, nan]}
    expect: {values: [0.693147181, 0, 200, inf, 0, nan]}
