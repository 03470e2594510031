op: var
extends: reduction
summary: The variance over axes, with the divisor N - correction.
semantics: It is NaN where that divisor is not positive. The squared deviations may overflow or underflow.
reference: reduction.var
generator: reduction.spread
args:
  correction: {kind: value, default: 0}
  dtype: {kind: result-dtype, only_wider: true}
dtypes: {supported: floating}
accuracy: {kind: accumulated, ulp: 4}
gradient: [x]
derivative: reduction.var
cases:
  population:
    args: {x: [[1, 1, 7], [5, 5, 5]], axis: -1}
    expect: {values: [8, 0]}
  fractional-correction:
    args: {x: [1, 1, 7], correction: 1.5}
    expect: {values: 16}
  sample:
    args: {x: [[[1], [9]]], axis: [0, 1], correction: 1}
    expect: {values: [32]}
  no-degree-of-freedom:
    args: {x: [1, 9], correction: 2}
    expect: {values: nan}
