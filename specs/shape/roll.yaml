op: roll
extends: rearrangement
summary: Shift elements along axes; those that leave at one end come back at the other.
semantics: The shifts of a repeated axis add up. With no axis, x is rolled as if flattened.
reference: shape.roll
generator: shape.roll
args:
  shift: {kind: value}
  axis: {kind: axes, of: x, optional: true}
may_be_view: false
cases:
  towards-the-end:
    args: {x: [1, 2, 3, 4, 5], shift: 2, axis: 0}
    expect: {values: [4, 5, 1, 2, 3]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, shift: [1, -2], axis: [1, 2]}
    expect: {shape: [2, 3, 5]}
  flattened:
    args: {x: [[1, 2, 3], [4, 5, 6]], shift: -1}
    expect: {values: [[2, 3, 4], [5, 6, 1]]}
  repeated-axis:
    args: {x: [1, 2, 3, 4, 5], shift: [1, 2], axis: [0, 0]}
    expect: {values: [3, 4, 5, 1, 2]}
  whole-turns:
    grid: {shift: [0, -10]}
    args: {x: [1, 2, 3, 4, 5], shift: $shift, axis: 0}
    expect: {values: [1, 2, 3, 4, 5]}
  shift-beyond-32-bits:
    args: {x: [1, 2, 3, 4, 5], shift: 4294967297, axis: 0}
    expect: {values: [4, 5, 1, 2, 3]}
  more-shifts-than-axes:
    args: {x: {shape: [2, 3]}, shift: [1, 1, 1], axis: [0, 1]}
    raises: value
