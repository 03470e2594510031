op: vector_norm
extends: reduction
summary: The p-norm of the elements over axes, taken as one vector.
semantics: >-
  An `ord` of 0 counts the nonzero elements, and one of inf or -inf gives the largest or smallest magnitude. The result
  is open where the sum of powers overflows or underflows.
reference: reduction.vector_norm
generator: reduction.vector_norm
args:
  ord: {kind: value, default: 2}
  dtype: {kind: result-dtype, only_wider: true}
dtypes: {supported: [floating, complex]}
result: real
accuracy: {kind: accumulated, ulp: 4}
gradient: [x]
derivative: reduction.vector_norm
cases:
  euclidean:
    args: {x: [[3, -4], [0, 0]], axis: -1}
    expect: {values: [5, 0]}
  two-axes-are-one-vector:
    args: {x: [[1, -2], [3, 4]], axis: [0, 1], ord: 1}
    expect: {values: 10}
