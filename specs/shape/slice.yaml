op: slice
extends: rearrangement
summary: x[start:stop:step, ...], with a (start, stop, step) for each of the leading axes.
semantics: As for a Python list, negative bounds count from the end, bounds beyond an end are clipped, and None is the default.
reference: shape.slice_
generator: shape.slice_
args:
  slices:
    kind: value
    invalid: {zero-step: [[0, 1, 0]], too-many: [[0, 1, 1], [0, 1, 1], [0, 1, 1], [0, 1, 1]]}
dtypes: {supported: [all, narrow]}
cases:
  every-other:
    args: {x: [1, 2, 3, 4, 5, 6], slices: [[1, null, 2]]}
    expect: {values: [2, 4, 6]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, slices: [[null, null, null], [1, 3, 1], [0, -1, 3]]}
    expect: {shape: [2, 2, 2]}
  backwards:
    args: {x: [1, 2, 3, 4, 5, 6], slices: [[-2, null, -2]]}
    expect: {values: [5, 3, 1]}
  clips-its-bounds:
    args: {x: [1, 2, 3, 4, 5, 6], slices: [[-9, 9223372036854775807, 1]]}
    expect: {values: [1, 2, 3, 4, 5, 6]}
  stop-before-start:
    args: {x: [1, 2, 3, 4, 5, 6], slices: [[4, 2, 1]]}
    expect: {shape: [0]}
