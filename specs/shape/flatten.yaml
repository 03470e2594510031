op: flatten
extends: rearrangement
summary: Merge the axes from first to last, both included, into one.
reference: shape.flatten
generator: shape.flatten
args:
  first: {kind: axis, of: x, default: 0}
  last: {kind: axis, of: x, default: -1}
cases:
  row-major:
    args: {x: [[1, 2, 3], [4, 5, 6]]}
    expect: {values: [1, 2, 3, 4, 5, 6]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, first: 1}
    expect: {shape: [2, 15]}
  rank-0-becomes-a-vector:
    args: {x: 7}
    expect: {values: [7]}
  last-before-first:
    args: {x: {shape: [2, 3, 5]}, first: 2, last: 1}
    raises: axis
