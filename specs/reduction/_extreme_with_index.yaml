semantics: >-
  Of equal extremes the first counts. A NaN wins, and the index is then that of any NaN. Either zero may stand for both.
  The result for no elements is unspecified. Tied elements may share the gradient.
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x}
  keepdims: {kind: flag, default: false}
dtypes: {supported: real}
result: [same, index]
accuracy: {kind: exact, zero_sign: open}
gradient: [x]
cases:
  axis-out-of-range:
    args: {x: {shape: [2, 3]}, axis: 2}
    raises: axis
