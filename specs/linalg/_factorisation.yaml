# Signs, and the bases of repeated values, are free: the factors are judged by residual and orthogonality.
# For the same reason it is the squared magnitudes of the vectors that are differentiated.
args:
  a: {kind: tensor}
dtypes: {supported: [floating, complex]}
accuracy: {kind: accumulated, reason: A residual also holds the rounding of each factor to the dtype.}
lacks: {special-value: Only a finite matrix has factors.}
cases:
  dtypes:
    dtypes: all
    args: {a: [[2, 1, 0], [1, 3, -1], [0, -1, 5]]}
  not-finite:
    grid: {corner: [nan, inf]}
    args: {a: [[$corner, 1, 0], [1, 3, -1], [0, -1, 5]]}
    unspecified: There are no factors; some frameworks raise and some return NaN.
  vector:
    args: {a: [2]}
    raises: shape
