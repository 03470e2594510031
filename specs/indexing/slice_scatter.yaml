op: slice_scatter
summary: A copy of x with `source` in place of its slice start:stop:step along an axis.
semantics: >-
  The bounds are those of `slice`. `source` has the shape of the slice, and one that needs broadcasting is unspecified, as
  is a negative step.
reference: copies.slice_scatter
generator: copies.slice_scatter
args:
  x: {kind: tensor}
  source: {kind: tensor}
  axis: {kind: axis, of: x}
  start: {kind: value, default: null}
  stop: {kind: value, default: null}
  step: {kind: value, default: 1, invalid: {zero: 0}}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x, source]
cases:
  every-other:
    args: {x: [1, 2, 3, 4, 5], source: [7, 8], axis: 0, start: 1, step: 2}
    expect: {values: [1, 7, 3, 8, 5]}
  inner-columns:
    args: {x: [[1, 2, 3, 4], [5, 6, 7, 8]], source: [[0, -1], [-2, -3]], axis: 1, start: 1, stop: 3}
    expect: {values: [[1, 0, -1, 4], [5, -2, -3, 8]]}
  source-too-long:
    args: {x: {shape: [5]}, source: {shape: [3]}, axis: 0, start: 1, stop: 3}
    raises: shape
