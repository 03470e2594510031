op: count_nonzero
extends: reduction
summary: The number of nonzero elements over axes. NaN is nonzero.
reference: reduction.count_nonzero
generator: reduction.count_nonzero
dtypes: {supported: all}
result: index
accuracy: exact
cases:
  rows:
    args: {x: [[0, -0.0, 0], [0, nan, 0], [0.5, -1, 0]], axis: -1}
    expect: {values: [0, 1, 2]}
