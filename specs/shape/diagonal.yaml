op: diagonal
extends: rearrangement
summary: The elements at [i, i + offset] of two axes, which give way to a new last axis.
reference: shape.diagonal
generator: shape.diagonal
args:
  x: {kind: tensor, rank: [2, 5]}
  offset: {kind: choice, among: [0, 1, -1, 2, -7, 7], default: 0}
  rows: {kind: axis, of: x, default: -2}
  columns: {kind: axis, of: x, default: -1}
cases:
  above-the-main-one:
    args: {x: [[1, 2, 3], [4, 5, 6]], offset: 1}
    expect: {values: [2, 6]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, rows: 0, columns: 2}
    expect: {shape: [3, 2]}
  beyond-the-corner:
    args: {x: [[1, 2, 3], [4, 5, 6]], offset: -3}
    expect: {shape: [0]}
  one-axis-twice:
    args: {x: {shape: [3, 3]}, rows: 1, columns: -1}
    raises: axis
