op: permute_dims
extends: rearrangement
summary: Reorder the axes, so that axis i of the result is axis axes[i] of x.
reference: shape.permute_dims
generator: shape.permute_dims
args:
  axes:
    kind: value
    forms: [list, tuple]
    invalid: {repeated: [0, 1, 1], too-large: [0, 1, 3], too-negative: [-4, 1, 2], too-few: [1, 0], too-many: [0, 1, 2, 3]}
dtypes: {supported: [all, narrow]}
cases:
  transposes:
    args: {x: [[1, 2, 3], [4, 5, 6]], axes: [1, 0]}
    expect: {values: [[1, 4], [2, 5], [3, 6]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axes: [2, 0, 1]}
    expect: {shape: [5, 2, 3]}
  splits-heads:
    args: {x: {shape: [2, 7, 3, 16]}, axes: [0, 2, 1, 3]}
    expect: {shape: [2, 3, 7, 16]}
