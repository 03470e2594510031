op: median
summary: The middle element in sorted order, along an axis or, with None, of all. A NaN wins.
semantics: >-
  Of two middle elements the lower counts, as in torch; with `midpoint` their mean does, as in NumPy. The result for no
  elements is unspecified, as is the midpoint of integers. Tied elements may share the gradient.
reference: statistics.median
generator: reduction.position
args:
  x: {kind: tensor}
  axis: {kind: axis, of: x, default: null}
  keepdims: {kind: flag, default: false}
  midpoint: {kind: flag, default: false, keyword: statistics.median_as_midpoint}
dtypes: {supported: real}
accuracy: {kind: exact, zero_sign: open, reason: A midpoint has the bound of `quantile`.}
gradient: [x]
derivative: statistics.median
cases:
  lower-of-two:
    args: {x: [[7, 1, 4, 2], [5, 9, 6, 8]], axis: -1}
    expect: {values: [2, 6]}
  midpoint-of-two:
    args: {x: [7, 1, 4, 2], midpoint: true}
    expect: {values: 3}
  no-axis-to-keep:
    args: {x: {values: 7, shape: []}, keepdims: true}
    expect: {values: 7, shape: []}
  axis-out-of-range:
    args: {x: {shape: [2, 3]}, axis: 2}
    raises: axis
