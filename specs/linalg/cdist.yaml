op: cdist
summary: The p-norm of the difference between each row of a and each row of b. Leading axes broadcast.
semantics: >-
  A p of 0 counts the differing elements. With `may_expand`, a Euclidean distance may be worked out as
  sqrt(|a|^2 - 2 a.b + |b|^2), which is quick and cancels.
reference: products.cdist
generator: products.cdist
args:
  a: {kind: tensor}
  b: {kind: tensor}
  p: {kind: value, default: 2.0, invalid: {negative: -1.0}}
  may_expand: {kind: flag, default: false}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  ulp: 4
  reason: Rounding 1/p costs |log(distance)| roundings. A distance whose powers leave the dtype's range is open.
gradient: [a, b]
derivative: products.cdist
cases:
  three-four-five:
    args: {a: [[0, 0], [3, 0]], b: [[3, 4]]}
    expect: {values: [[5], [4]]}
  dtypes:
    dtypes: all
    args: {a: {shape: [3, 4]}, b: {shape: [5, 4]}}
    expect: {shape: [3, 5]}
  coinciding-points:
    grid: {p: [2.0, 1.0, 1.5, 3.0, inf], may_expand: [false, true]}
    args: {a: [[1, 2]], b: [[1, 2]], p: $p, may_expand: $may_expand}
    expect: {values: [[0]]}
  batch-without-rows:
    args: {a: {shape: [3, 1, 2]}, b: {shape: [3, 0, 2]}}
    expect: {shape: [3, 1, 0]}
  widths-differ:
    args: {a: {shape: [2, 3]}, b: {shape: [2, 4]}}
    raises: shape
  many-points-expanded:
    dtypes: all
    args: {a: {shape: [47, 2]}, b: {shape: [43, 2]}, p: 2.0, may_expand: true}
