op: glu
summary: The first half of an axis, times the sigmoid of the second.
semantics: Anything is right at a gate of -inf, and where an infinity meets a sigmoid that may underflow.
reference: activation.glu
derivative: activation.glu
generator: activation.glu
args:
  x: {kind: tensor}
  axis: {kind: axis, of: x, default: -1}
dtypes: {supported: floating}
accuracy: {kind: ulp, ulp: 1, zero_sign: open, reason: "The steps of the sigmoid may be rounded to the dtype, and may underflow."}
gradient: [x]
cases:
  second-half-gates:
    args: {x: [[4, -2, 0, 1]]}
    expect: {values: [[2, -1.46211716]]}
  odd-length:
    args: {x: {shape: [2, 3]}}
    raises: shape
