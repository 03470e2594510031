op: as_strided
summary: The tensor whose element (i, j, ...) is element `offset + i * strides[0] + j * strides[1] + ...` of the flattened x.
semantics: >-
  The offset and the strides count elements in row-major order, however x lies in memory. Several elements may be the
  same one of x, and their gradients then add up. No element may lie outside x. Negative strides are unspecified.
reference: copies.as_strided
generator: copies.as_strided
args:
  x: {kind: tensor}
  shape: {kind: value, forms: [list, tuple]}
  strides: {kind: value, forms: [list, tuple]}
  offset: {kind: value, default: 0, invalid: {negative: -1, past-the-end: 1000000}}
dtypes: {supported: all}
accuracy: copied
may_be_view: true
gradient: [x]
cases:
  windows:
    args: {x: [1, 2, 3, 4, 5, 6], shape: [2, 3], strides: [2, 1], offset: 1}
    expect: {values: [[2, 3, 4], [4, 5, 6]]}
  transposed:
    args: {x: [[1, 2, 3], [4, 5, 6]], shape: [3, 2], strides: [1, 3]}
    expect: {values: [[1, 4], [2, 5], [3, 6]]}
