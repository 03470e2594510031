op: select_scatter
summary: A copy of x with `source` in place of its slice at one index along an axis.
semantics: >-
  A negative index counts from the end. `source` has the shape of x without that axis, and one that needs broadcasting is
  unspecified.
reference: copies.select_scatter
generator: copies.select_scatter
args:
  x: {kind: tensor}
  source: {kind: tensor}
  axis: {kind: axis, of: x}
  index: {kind: value, invalid: {past-the-end: 1000000}}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x, source]
cases:
  last-column:
    args: {x: [[1, 2, 3], [4, 5, 6]], source: [7, 8], axis: 1, index: -1}
    expect: {values: [[1, 2, 7], [4, 5, 8]]}
  source-too-long:
    args: {x: {shape: [2, 3]}, source: {shape: [3]}, axis: 1, index: 0}
    raises: shape
