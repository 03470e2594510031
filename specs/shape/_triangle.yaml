# Zeroes one side of diagonal k in each matrix.
semantics: Diagonal k is above the main one if k is positive. The other side becomes +0, even where it was NaN or infinite.
args:
  x: {kind: tensor, rank: [2, 5]}
  k: {kind: choice, among: [0, 1, -1, 2, -2, 40, -40], default: 0}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, k: 1}
    expect: {shape: [2, 3, 5]}
  diagonal-beyond-32-bits:
    grid: {k: [4294967296, -4294967296]}
    args: {x: {shape: [3, 3]}, k: $k}
