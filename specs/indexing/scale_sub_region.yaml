op: scale_sub_region
summary: Multiply a box of each sample of an NCHW tensor by a value, and copy the rest.
semantics: >-
  `indices` has shape (N, 6) and is stored as floats. For each sample it holds the first and last channel, row and
  column of the box, counted from 1 and inclusive.
reference: indexing.scale_sub_region
generator: indexing.scale_sub_region
args:
  x: {kind: tensor}
  indices: {kind: tensor, dtype: float32, holds: coordinates}
  value: {kind: choice, among: [-0.5, 0.0, 0.5, 3.0]}
dtypes: {supported: floating}
accuracy: exact
elementwise: true
gradient: [x]
cases:
  one-based-and-inclusive:
    args: {x: {shape: [1, 1, 3, 3], values: 2}, indices: [[1, 1, 2, 3, 1, 2]], value: 0.5}
    expect: {values: [[[[2, 2, 2], [1, 1, 2], [1, 1, 2]]]]}
  a-box-per-sample:
    args: {x: {shape: [2, 2, 1, 2], values: 4}, indices: [[1, 1, 1, 1, 2, 2], [2, 2, 1, 1, 1, 2]], value: -0.5}
    expect: {shape: [2, 2, 1, 2], values: [4, -2, 4, 4, 4, 4, -2, -2]}
  grid:
    grid: {n: [5, 32], c: [5, 32], h: [5, 33], w: [5, 32], half: [first, second], value: [-0.5, 0.0, 0.5]}
    build: indexing.half_boxes
    args: {x: {shape: [$n, $c, $h, $w]}, value: $value}
  five-indices:
    args: {x: {shape: [1, 2, 2, 2]}, indices: [[1, 1, 1, 1, 1]], value: 0.5}
    raises: shape
