op: cross
summary: The cross product of vectors of three elements along an axis; the other axes broadcast.
semantics: As in the Array API, the axis counts from the end, and does not broadcast. An axis of 0 or more is left open.
reference: products.cross
generator: products.cross
args:
  a: {kind: tensor}
  b: {kind: tensor}
  axis: {kind: axis, of: a, default: -1}
dtypes: {supported: numeric}
accuracy: {kind: accumulated, reason: Each product may be rounded to the dtype before the two are subtracted.}
gradient: [a, b]
derivative: products.cross
cases:
  right-handed:
    args: {a: [[1, 0, 0], [1, 2, 3]], b: [[0, 1, 0], [4, 5, 6]]}
    expect: {values: [[0, 0, 1], [-3, 6, -3]]}
  four-elements:
    args: {a: {shape: [4]}, b: {shape: [4]}}
    raises: shape
