# Orders x along one axis. NaN is larger than every number.
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x, default: -1}
  descending: {kind: flag, default: false}
dtypes: {supported: real}
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 1}
    expect: {shape: [2, 3, 5]}
  axis-out-of-range:
    args: {x: {shape: [2, 3]}, axis: 2}
    raises: axis
