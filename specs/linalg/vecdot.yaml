op: vecdot
summary: The sum of conj(a) * b along an axis; the other axes broadcast.
semantics: As in the Array API, the axis counts from the end, and does not broadcast. An axis of 0 or more is left open.
reference: products.vecdot
generator: products.vecdot
args:
  a: {kind: tensor}
  b: {kind: tensor}
  axis: {kind: axis, of: a, default: -1}
dtypes: {supported: [floating, complex]}
accuracy: {kind: accumulated, reason: Each product may be rounded to the dtype before it is added.}
gradient: [a, b]
derivative: products.vecdot
cases:
  columns:
    args: {a: [[1, 2], [3, 4]], b: [[5, 6], [7, 8]], axis: -2}
    expect: {values: [26, 44]}
  conjugates-the-first:
    dtypes: complex64
    args: {a: [1j, 2], b: [1, 3]}
    expect: {values: 6-1j}
  lengths-differ:
    args: {a: {shape: [2, 3]}, b: {shape: [2, 4]}}
    raises: shape
