# Reduces x over one axis, several, or with None all.
args:
  x: {kind: tensor}
  axis: {kind: axes, of: x, optional: true}
  keepdims: {kind: flag, default: false}
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 1}
    expect: {shape: [2, 5]}
  keeps-axes:
    args: {x: {shape: [2, 3, 5]}, axis: [0, -1], keepdims: true}
    expect: {shape: [1, 3, 1]}
  axis-out-of-range:
    args: {x: {shape: [2, 3]}, axis: 2}
    raises: axis
