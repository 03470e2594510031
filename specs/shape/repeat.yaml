op: repeat
extends: rearrangement
summary: Repeat each element along an axis, all equally often or each by its own count.
semantics: >-
  With no axis, x is flattened first. `output_size` tells the kernel how long the axis becomes, so that it need not add
  up the counts first. With any other length the call is unspecified, since libraries raise, cut or fill.
reference: shape.repeat
generator: shape.repeat
args:
  repeats: {kind: value, invalid: {negative: -1, too-many: [1, 1, 1, 1, 1, 1, 1]}}
  axis: {kind: axis, of: x, default: null}
  output_size: {kind: value, default: null, keyword: shape.repeat_to_a_size, invalid: {negative: -2}}
may_be_view: false
cases:
  neighbours:
    args: {x: [[1, 2], [3, 4]], repeats: 2}
    expect: {values: [1, 1, 2, 2, 3, 3, 4, 4]}
  by-counts:
    args: {x: [1, 2, 3], repeats: [2, 0, 1], axis: 0}
    expect: {values: [1, 1, 3]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, repeats: 4, axis: 1}
    expect: {shape: [2, 12, 5]}
  zero-times:
    args: {x: [1, 2, 3], repeats: 0, axis: 0}
    expect: {shape: [0]}
  one-count-is-negative:
    args: {x: [1, 2, 3], repeats: [2, -1, 2], axis: 0}
    raises: value
  size-is-given:
    args: {x: [1, 2, 3], repeats: [2, 0, 1], axis: 0, output_size: 3}
    expect: {values: [1, 1, 3]}
