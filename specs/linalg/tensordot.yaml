op: tensordot
summary: Sum the products of a and b over pairs of axes; the result has the other axes of a, and then of b.
semantics: A number n pairs the last n axes of a with the first n of b. Paired axes have equal lengths, and do not broadcast.
reference: products.tensordot
generator: products.tensordot
args:
  a: {kind: tensor}
  b: {kind: tensor}
  axes: {kind: value, invalid: {too-many: 5, out-of-range: [[4], [0]]}}
  dtype: {kind: result-dtype, only_wider: true}
dtypes: {supported: numeric}
accuracy: accumulated
gradient: [a, b]
derivative: products.tensordot
cases:
  crossed-axes:
    args: {a: [[1, 2], [3, 4]], b: [[5, 6], [7, 8]], axes: [[0, 1], [1, 0]]}
    expect: {values: 69}
  dtypes:
    dtypes: all
    args: {a: {shape: [2, 3, 4]}, b: {shape: [3, 4, 5]}, axes: 2}
    expect: {shape: [2, 5]}
  no-axes-give-the-outer-product:
    args: {a: [1, 2], b: [3, 4, 5], axes: 0}
    expect: {values: [[3, 4, 5], [6, 8, 10]]}
  lengths-differ-but-not-their-product:
    args: {a: {shape: [2, 3]}, b: {shape: [3, 2]}, axes: 2}
    raises: shape
  paired-axes-do-not-broadcast:
    args: {a: {shape: [2, 3]}, b: {shape: [1, 2]}, axes: 1}
    raises: shape
