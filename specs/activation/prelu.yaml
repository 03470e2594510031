op: prelu
summary: x where it is positive, and x times the weight of its channel elsewhere.
semantics: >-
  x is (batch, channels, ...), and weight has one element for each channel, or one for all. Where x is not negative and its
  weight is not finite, anything is right.
reference: activation.prelu
generator: activation.prelu
args:
  x: {kind: tensor}
  weight: {kind: tensor, shape: [channels]}
dtypes: {supported: floating}
accuracy: {kind: exact, zero_sign: open}
gradient: [x, weight]
derivative: activation.prelu
cases:
  channels-are-the-second-axis:
    args: {x: [[[-2, 3], [-2, -4]]], weight: [0.25, -3]}
    expect: {values: [[[-0.5, 3], [6, 12]]]}
  three-weights-for-two-channels:
    args: {x: {shape: [1, 2, 3]}, weight: {shape: [3]}}
    raises: shape
