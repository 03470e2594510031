# Normalises x along one axis.
args:
  x: {kind: tensor, rank: [1, 6]}
  axis: {kind: axis, of: x, default: -1}
dtypes: {supported: floating, unspecified: int32}
gradient: [x]
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 1}
  axis-out-of-range:
    args: {x: {shape: [2, 3]}, axis: 2}
    raises: axis
  vocabulary:
    level: nightly
    args: {x: {shape: [2, 50257]}}
