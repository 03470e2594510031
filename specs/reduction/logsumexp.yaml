op: logsumexp
extends: reduction
summary: The logarithm of the sum of exponentials over axes, without overflow.
reference: reduction.logsumexp
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  ulp: 2
  reason: The usual formula, max + log(sum(exp(x - max))), cancels where the result is near zero.
gradient: [x]
derivative: reduction.logsumexp
cases:
  rows:
    args: {x: [[0, 0], [1000, 1000], [-1000, -inf], [-inf, -inf], [inf, inf]], axis: -1}
    expect: {values: [0.6931471805599453, 1000.6931471805599, -1000, -inf, inf]}
  empty-sum-is-minus-infinity:
    args: {x: {shape: [0, 2]}, axis: 0}
    expect: {values: [-inf, -inf]}
