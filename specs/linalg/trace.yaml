op: trace
summary: The sum of the elements at [i, i + offset] of the last two axes. Integers are summed in 64 bits.
reference: products.trace
generator: products.trace
args:
  x: {kind: tensor}
  offset: {kind: choice, among: [0, 1, -1, 2, -7], default: 0}
  dtype: {kind: result-dtype}
dtypes: {supported: numeric}
result: accumulator
accuracy: accumulated
gradient: [x]
derivative: products.trace
cases:
  diagonals:
    args: {x: [[1, 2, 3], [4, 5, 6]]}
    expect: {values: 6}
  above-the-main-one:
    args: {x: [[1, 2, 3], [4, 5, 6]], offset: 1}
    expect: {values: 8}
  vector:
    args: {x: [1, 2]}
    raises: shape
