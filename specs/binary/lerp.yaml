op: lerp
extends: binary
summary: x + weight * (y - x), for each triple of elements.
semantics: The usual formulas disagree where an input is infinite or a term overflows, so those elements are open.
reference: binary.lerp
generator: binary.lerp
args:
  y: {kind: tensor, broadcasts_with: x}
  weight: {kind: tensor, broadcasts_with: y, typical: [-0.25, 1.25], forms: [scalar]}
dtypes: {supported: floating}
accuracy:
  kind: exact
  zero_sign: open
  reason: >-
    The terms may cancel, so the result may be off by 5 eps of |x| + |weight| (|x| + |y|). That is the worst case of
    y - (1 - weight) (y - x), which kernels use once |weight| reaches 0.5.
gradient: [x, y, weight]
derivative: binary.lerp
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 5]}, y: {shape: [3, 5]}, weight: {shape: [3, 5]}}
  shapes-do-not-broadcast:
    args: {x: {shape: [2, 3]}, y: {shape: [2]}, weight: 0.5}
    raises: shape
  known-values:
    args: {x: [2, 2, 2, 2, 2], y: [10, 10, 10, 10, nan], weight: [0, 0.25, 1, -1, 0.5]}
    expect: {values: [2, 4, 10, -6, nan]}
