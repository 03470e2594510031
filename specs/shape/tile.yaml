op: tile
extends: rearrangement
summary: Repeat the whole of x along each axis.
semantics: Whichever of x's shape and the repetitions is shorter gets leading 1s.
reference: shape.tile
generator: shape.tile
args:
  repetitions: {kind: value, forms: [list, tuple, tensor], invalid: {negative: [1, 1, -2]}}
may_be_view: false
cases:
  blocks:
    args: {x: [[1, 2]], repetitions: [2, 2]}
    expect: {values: [[1, 2, 1, 2], [1, 2, 1, 2]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, repetitions: [2, 1, 3]}
    expect: {shape: [4, 3, 15]}
  zero-times:
    args: {x: [[1, 2]], repetitions: [0, 2]}
    expect: {shape: [0, 4]}
