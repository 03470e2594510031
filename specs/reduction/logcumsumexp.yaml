op: logcumsumexp
extends: running
summary: The logarithm of the running sum of exponentials along an axis, without overflow.
reference: reduction.logcumsumexp
derivative: reduction.logcumsumexp
args:
  dtype: {kind: result-dtype}
dtypes: {supported: floating}
accuracy: {kind: accumulated, ulp: 2}
cases:
  rows:
    args: {x: [[0, 0, 1000], [-inf, -inf, 1], [inf, inf, 1]], axis: -1}
    expect: {values: [[0, 0.6931471805599453, 1000], [-inf, -inf, 1], [inf, inf, inf]]}
