op: meshgrid
summary: Each of n vectors, repeated to fill a grid of n axes, in which it runs along an axis of its own.
semantics: With `ij`, vector i runs along axis i. With `xy`, the first two vectors exchange their axes.
reference: shape.meshgrid
generator: shape.meshgrid
args:
  xs: {kind: tensors, rank: 1}
  indexing: {kind: choice, among: [xy, ij], default: xy, invalid: {unknown: yx}}
dtypes: {supported: all}
accuracy: copied
may_be_view: true
gradient: [xs]
cases:
  cartesian:
    args: {xs: [[1, 2, 3], [4, 5]]}
    expect: [{values: [[1, 2, 3], [1, 2, 3]]}, {values: [[4, 4, 4], [5, 5, 5]]}]
  as-a-matrix:
    args: {xs: [[1, 2, 3], [4, 5]], indexing: ij}
    expect: [{values: [[1, 1], [2, 2], [3, 3]]}, {values: [[4, 5], [4, 5], [4, 5]]}]
