op: unflatten
summary: Split one axis of x into several. One size may be -1, and is then inferred.
reference: shape.unflatten
args:
  x: {kind: tensor, rank: [1, 5]}
  axis: {kind: axis, of: x}
  sizes: {kind: factors, of: x, along: axis, forms: [list, tuple, tensor]}
dtypes: {supported: all}
accuracy: copied
may_be_view: true
gradient: [x]
cases:
  keeps-the-order:
    args: {x: [1, 2, 3, 4, 5, 6], axis: 0, sizes: [2, 3]}
    expect: {values: [[1, 2, 3], [4, 5, 6]]}
  dtypes:
    dtypes: [bool, int16, int32, int64, float16, float32, float64]
    args: {x: {shape: [4, 6, 16]}, axis: 0, sizes: [2, 2]}
    expect: {shape: [2, 2, 6, 16]}
  first-axis:
    grid: {sizes: [[-1], [-1, 2], [-1, 4]]}
    args: {x: {shape: [4, 6, 16]}, axis: 0, sizes: $sizes}
  middle-axis:
    args: {x: {shape: [4, 6, 16]}, axis: 1, sizes: [2, 3]}
    expect: {shape: [4, 2, 3, 16]}
  infers-minus-one:
    args: {x: {shape: [4, 6, 16]}, axis: -1, sizes: [-1, 2]}
    expect: {shape: [4, 6, 8, 2]}
  last-axis:
    args: {x: {shape: [4, 6, 16]}, axis: -1, sizes: [2, 8]}
    expect: {shape: [4, 6, 2, 8]}
  rank-4:
    args: {x: {shape: [3, 4, 4, 5]}, axis: 1, sizes: [2, 2]}
    expect: {shape: [3, 2, 2, 4, 5]}
  twelve:
    args: {x: {shape: [2, 12, 4]}, axis: 1, sizes: [3, 4]}
    expect: {shape: [2, 3, 4, 4]}
  zero-size:
    dtypes: [int16, float32]
    grid: {sizes: [[2, 2], [-1, 2]]}
    args: {x: {shape: [4, 0, 16]}, axis: 0, sizes: $sizes}
    expect: {shape: [2, 2, 0, 16]}
  zero-size-inferred-beside-zero:
    dtypes: int16
    args: {x: {shape: [4, 0, 16]}, axis: 0, sizes: [-1, 0, 1]}
    raises: shape
  zero-size-sizes-do-not-divide:
    dtypes: int16
    args: {x: {shape: [4, 0, 16]}, axis: 0, sizes: [-1, 3]}
    raises: shape
  zero-size-wrong-product:
    args: {x: {shape: [4, 0, 16]}, axis: 0, sizes: [3, 5]}
    raises: shape
  no-sizes:
    args: {x: {shape: [4, 6, 16]}, axis: 0, sizes: []}
    raises: shape
  size-below-minus-one:
    args: {x: {shape: [4, 6, 16]}, axis: 0, sizes: [-2, 2]}
    raises: value
  two-inferred:
    args: {x: {shape: [4, 6, 16]}, axis: 0, sizes: [-1, -1]}
    raises: shape
  wrong-product:
    args: {x: {shape: [4, 6, 16]}, axis: 0, sizes: [2, 4]}
    raises: shape
  sizes-are-no-sequence:
    args: {x: {shape: [4, 6, 16]}, axis: 0, sizes: 4}
    raises: type
