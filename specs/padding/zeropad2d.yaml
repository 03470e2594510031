op: zeropad2d
summary: Pad the last two axes of an NCHW tensor with zeros, by (left, right, top, bottom).
reference: padding.zeropad2d
args:
  x: {kind: tensor, rank: 4, most: 4127}
  padding: {kind: integer, range: [0, 4], count: 4, forms: [list, tuple, tensor]}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  order-of-sides:
    args: {x: [[[[5]]]], padding: [1, 2, 0, 1]}
    expect: {values: [[[[0, 5, 0, 0], [0, 0, 0, 0]]]]}
  image:
    dtypes: [float32, float64, int32, int64]
    grid: {padding: [[1, 2, 3, 4], [2, 2, 2, 2], [2, 2, 4, 1]]}
    args: {x: {shape: [4, 3, 224, 224]}, padding: $padding}
  narrow-dtypes:
    dtypes: [bool, int8]
    args: {x: {shape: [4, 3, 8, 8]}, padding: [2, 2, 2, 2]}
    expect: {shape: [4, 3, 12, 12]}
  zero-size:
    dtypes: [int64, float32]
    args: {x: {shape: [0, 2, 3]}, padding: [1, 2, 3, 4]}
    expect: {shape: [0, 9, 6]}
  scalar-padding:
    dtypes: [bool, int8, int32, int64, float32, float64]
    args: {x: {shape: [4, 3, 8, 8]}, padding: 2}
    raises: type
