# Each output element reduces x along one axis, up to and including its own position.
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x}
gradient: [x]
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 1}
    expect: {shape: [2, 3, 5]}
  axis-out-of-range:
    args: {x: {shape: [2, 3]}, axis: 2}
    raises: axis
