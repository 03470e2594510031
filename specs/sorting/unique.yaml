op: unique
summary: The distinct elements of x, the place of each element among them, and how often each occurs.
semantics: >-
  As in the Array API, they may come in any order, the two zeros are one element, and each NaN is distinct. x is a vector,
  unless a keyword says how to read another rank. With `may_flatten`, its elements are compared, and the places have the
  shape of x. With `axis`, its slices along that axis are, and the places are a vector.
reference: sorting.unique
args:
  x: {kind: tensor, rank: 1}
  may_flatten: {kind: flag, default: false, keyword: sorting.unique_flattened}
  axis: {kind: axis, of: x, default: null, keyword: sorting.unique_along_an_axis}
dtypes: {supported: [bool, real]}
result: [same, index]
accuracy: {kind: exact, zero_sign: open}
cases:
  repeats:
    args: {x: [3, 1, 3, 2, 3]}
    expect: [{values: [1, 2, 3]}, {values: [2, 0, 2, 1, 2]}, {values: [1, 1, 3]}]
  dtypes:
    dtypes: all
    args: {x: [1, 0, 1]}
    expect: {values: [0, 1]}
  of-a-matrix:
    args: {x: [[3, 1], [3, 2]], may_flatten: true}
    expect: [{values: [1, 2, 3]}, {values: [[2, 0], [2, 1]]}, {values: [1, 1, 2]}]
  columns:
    args: {x: [[3, 1, 3], [0, 2, 0]], axis: 1}
    expect: [{values: [[1, 3], [2, 0]]}, {values: [1, 0, 1]}, {values: [1, 2]}]
