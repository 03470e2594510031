op: pad
summary: Add elements before and after each axis of x.
semantics: >-
  `pads` holds a (before, after) pair for every axis. The new elements are `value` (constant), mirror x without
  repeating its border (reflect), repeat its border (edge), or continue it periodically (wrap). Negative pads are
  unspecified, as is reflecting or wrapping by more than one length of the axis.
reference: padding.pad
generator: padding.pad
args:
  x: {kind: tensor}
  pads: {kind: pads, of: x, forms: [list, tuple]}
  mode: {kind: choice, among: [constant, reflect, edge, wrap], default: constant}
  value: {kind: scalar, default: 0, forms: [tensor]}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  vector:
    dtypes: numeric
    args: {x: [1, 5, 3], pads: [[2, 1]]}
    expect: {values: [0, 0, 1, 5, 3, 0]}
  rank-4:
    args: {x: {shape: [1, 2, 2, 1], count_from: 1}, pads: [[0, 0], [3, 1], [1, 1], [0, 0]]}
    expect:
      shape: [1, 6, 4, 1]
      dtype: float32
      at: [[[0, 3, 1, 0], 1], [[0, 3, 2, 0], 2], [[0, 4, 1, 0], 3], [[0, 4, 2, 0], 4], [[0, 0, 0, 0], 0]]
  rank-6:
    args: {x: {shape: [2, 1, 3, 2, 1, 2], count_from: 1}, pads: [[1, 1], [0, 0], [1, 2], [2, 1], [0, 0], [1, 2]]}
    expect:
      shape: [4, 1, 6, 5, 1, 5]
      at:
        - [[1, 0, 1, 2, 0, 1], 1]
        - [[1, 0, 1, 2, 0, 2], 2]
        - [[1, 0, 1, 3, 0, 1], 3]
        - [[1, 0, 1, 3, 0, 2], 4]
        - [[1, 0, 2, 2, 0, 1], 5]
        - [[1, 0, 2, 2, 0, 2], 6]
        - [[1, 0, 2, 3, 0, 1], 7]
        - [[1, 0, 2, 3, 0, 2], 8]
        - [[1, 0, 3, 2, 0, 1], 9]
        - [[1, 0, 3, 2, 0, 2], 10]
  other-constant:
    dtypes: [int32, float32]
    grid: {value: [7, -2]}
    args: {x: [1, 5, 3], pads: [[2, 1]], value: $value}
    expect: {values: [$value, $value, 1, 5, 3, $value]}
  reflect:
    args: {x: [[[1, 2, 3]]], pads: [[0, 0], [0, 0], [2, 1]], mode: reflect}
    expect: {values: [[[3, 2, 1, 2, 3, 2]]]}
  edge:
    args: {x: [[[1, 2, 3]]], pads: [[0, 0], [0, 0], [2, 1]], mode: edge}
    expect: {values: [[[1, 1, 1, 2, 3, 3]]]}
  reflect-a-volume:
    args: {x: {shape: [1, 2, 2, 3, 4], count_from: 1}, pads: [[0, 0], [0, 0], [1, 0], [2, 1], [1, 3]], mode: reflect}
    expect: {shape: [1, 2, 3, 6, 8], at: [[[0, 0, 0, 0, 0], 22], [[0, 1, 2, 5, 7], 41]]}
  edge-of-an-image:
    args: {x: [[[[1, 2], [3, 4]]]], pads: [[0, 0], [0, 0], [1, 0], [0, 2]], mode: edge}
    expect: {values: [[[[1, 2, 2, 2], [1, 2, 2, 2], [3, 4, 4, 4]]]]}
  wrap:
    args: {x: [[[1, 2, 3]]], pads: [[0, 0], [0, 0], [2, 1]], mode: wrap}
    expect: {values: [[[2, 3, 1, 2, 3, 1]]]}
  negative-pad:
    args: {x: [1, 2, 3], pads: [[-1, 0]]}
    unspecified: With a negative pad torch crops, and NumPy refuses.
  reflect-past-the-axis:
    args: {x: [[[1, 2, 3]]], pads: [[0, 0], [0, 0], [3, 0]], mode: reflect}
    unspecified: NumPy and JAX reflect again, and the others refuse.
  more-pads-than-axes:
    args: {x: [1, 2, 3], pads: [[1, 1], [1, 1]]}
    raises: shape
