op: mean
extends: reduction
summary: The arithmetic mean over axes.
semantics: >-
  The sum may overflow where the mean would not. The Array API lets a library refuse integers, and asks of one that takes
  them its default floating dtype. That is a setting of the library, which a spec cannot name and on which the bound would
  depend, so here the mean of integers is unspecified.
reference: reduction.mean
args:
  dtype: {kind: result-dtype}
dtypes: {supported: [floating, complex], unspecified: [bool, integer]}
accuracy: accumulated
gradient: [x]
derivative: reduction.mean
cases:
  rows:
    args: {x: [[1, 2, 3], [4, 5, 9]], axis: -1}
    expect: {values: [2, 6]}
  empty-mean-is-nan:
    args: {x: {shape: [0, 2]}, axis: 0}
    expect: {values: [nan, nan]}
