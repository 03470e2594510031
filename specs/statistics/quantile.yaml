op: quantile
summary: The value at the position q * (n - 1) among n sorted elements, along an axis or, with None, of all. A NaN wins.
semantics: >-
  A position between two elements gives a point on the line between them, the `lower`, the `higher`, their `midpoint`,
  or the `nearest`, which at a tie is either. A list of q adds a first axis to the result. An interpolation next to an
  infinity is open. The result for no elements is unspecified. Tied elements may share the gradient.
reference: statistics.quantile
generator: statistics.quantile
args:
  x: {kind: tensor}
  q: {kind: value, invalid: {above-one: 1.5, negative: -0.25}}
  axis: {kind: axis, of: x, default: null}
  keepdims: {kind: flag, default: false}
  interpolation:
    kind: choice
    among: [linear, lower, higher, midpoint, nearest]
    default: linear
    invalid: {unknown: cubic}
dtypes: {supported: floating}
accuracy:
  kind: exact
  zero_sign: open
  reason: >-
    The steps of a linear interpolation may be rounded to the dtype. The position may be rounded in the accumulator, and
    then pass an element.
gradient: [x]
derivative: statistics.quantile
cases:
  between-two:
    args: {x: [9, 1, 5, 3], q: 0.75}
    expect: {values: 6}
  several-of-each-row:
    args: {x: [[9, 1, 5, 3], [2, 4, 8, 6]], q: [0.25, 0.5, 1.0], axis: -1, interpolation: higher}
    expect: {values: [[3, 4], [5, 6], [9, 8]]}
  no-axis-to-keep:
    args: {x: {values: 7, shape: []}, q: 0.75, keepdims: true}
    expect: {values: 7, shape: []}
