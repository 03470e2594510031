op: pdist
summary: The p-norm of the difference between rows i and j of x, for each i < j, in order of i and then of j.
semantics: A p of 0 counts the differing elements.
reference: products.pdist
generator: products.pdist
args:
  x: {kind: tensor}
  p: {kind: value, default: 2.0, invalid: {negative: -1.0}}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  ulp: 4
  reason: Rounding 1/p costs |log(distance)| roundings. A distance whose powers leave the dtype's range is open.
gradient: [x]
derivative: products.pdist
cases:
  order-of-the-pairs:
    args: {x: [[0, 0], [3, 0], [3, 4], [0, 4]]}
    expect: {values: [3, 5, 4, 4, 5, 3]}
  batch:
    args: {x: {shape: [2, 3, 4]}}
    raises: shape
