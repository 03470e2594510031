op: min
extends: reduction
summary: The smallest element over axes. A NaN wins.
semantics: Either zero may stand for both. The result for no elements is unspecified. Tied elements may share the gradient.
reference: reduction.min
dtypes: {supported: real}
accuracy: {kind: exact, zero_sign: open}
gradient: [x]
derivative: reduction.min
cases:
  rows:
    args: {x: [[1, 3, 2], [6, 5, 4]], axis: -1}
    expect: {values: [1, 4]}
  only-infinities:
    args: {x: [inf, inf]}
    expect: {values: inf}
