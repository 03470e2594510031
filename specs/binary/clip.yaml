op: clip
summary: Limit each element of x to the range from `min` to `max`.
semantics: >-
  The bounds are Python numbers, or tensors that broadcast to x, and one may be left out. A NaN in x or in a bound
  gives NaN. Where `min` exceeds `max` the call may give anything or raise.
reference: binary.clip
generator: binary.clip
args:
  x: {kind: tensor}
  min: {kind: tensor, optional: true}
  max: {kind: tensor, optional: true}
dtypes: {supported: real}
accuracy: {kind: exact, zero_sign: open}
elementwise: true
gradient: [x, min, max]
derivative: binary.clip
cases:
  both-bounds:
    dtypes: all
    args: {x: [0, 1, 3, 5, 9], min: 1, max: 5}
    expect: {values: [1, 1, 3, 5, 5]}
  keeps-nan:
    args: {x: [nan, -inf, 0.5, 5, inf], min: -1, max: 2}
    expect: {values: [nan, -1, 0.5, 2, 2]}
  bounds-do-not-broadcast:
    args: {x: {shape: [2, 3]}, min: [0, 0], max: [1, 1]}
    raises: shape
