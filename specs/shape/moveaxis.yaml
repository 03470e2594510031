op: moveaxis
extends: rearrangement
summary: Move one axis, or several, to new positions. The other axes keep their order.
reference: shape.moveaxis
generator: shape.moveaxis
args:
  source: {kind: axis, of: x}
  destination: {kind: axis, of: x}
cases:
  first-to-last:
    args: {x: [[[1, 2]], [[3, 4]]], source: 0, destination: -1}
    expect: {values: [[[1, 3], [2, 4]]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, source: [0, 1], destination: [2, 0]}
    expect: {shape: [3, 5, 2]}
  repeated-source:
    args: {x: {shape: [2, 3, 5]}, source: [0, -3], destination: [1, 2]}
    raises: axis
  repeated-destination:
    args: {x: {shape: [2, 3, 5]}, source: [0, 1], destination: [2, -1]}
    raises: axis
  counts-differ:
    args: {x: {shape: [2, 3, 5]}, source: [0, 1], destination: [2]}
    raises: axis
