op: split
extends: rearrangement
summary: Cut an axis into a number of equal parts, or into parts of the given lengths.
reference: shape.split
generator: shape.split
args:
  parts: {kind: value, invalid: {none: 0, too-long: [4, 4], negative-length: [-2, 7]}}
  axis: {kind: axis, of: x}
cases:
  by-lengths:
    args: {x: [1, 2, 3, 4, 5, 6], parts: [1, 0, 5], axis: 0}
    expect: [{values: [1]}, {shape: [0]}, {values: [2, 3, 4, 5, 6]}]
  equal-parts:
    args: {x: [1, 2, 3, 4, 5, 6], parts: 3, axis: -1}
    expect: [{values: [1, 2]}, {values: [3, 4]}, {values: [5, 6]}]
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, parts: [2, 1], axis: 1}
    expect: [{shape: [2, 2, 5]}, {shape: [2, 1, 5]}]
  count-does-not-divide:
    args: {x: [1, 2, 3, 4, 5, 6], parts: 4, axis: 0}
    raises: shape
  negative-count:
    args: {x: [1, 2, 3, 4, 5, 6], parts: -1, axis: 0}
    raises: value
  lengths-fall-short:
    args: {x: [1, 2, 3, 4, 5, 6], parts: [2, 3], axis: 0}
    raises: shape
