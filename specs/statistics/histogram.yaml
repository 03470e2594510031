op: histogram
summary: How many elements of x lie in each of so many equal bins between `min` and `max`.
semantics: >-
  A bin holds its lower edge, and the last holds `max` too. NaN and the elements outside the range are not counted. As in
  torch, the counts have the dtype of x. A range of no width, or of no finite one, is unspecified.
reference: statistics.histogram
generator: statistics.histogram
args:
  x: {kind: tensor}
  bins: {kind: value, invalid: {zero: 0, negative: -1}}
  min: {kind: value, invalid: {above-max: 1000.0}}
  max: {kind: value}
dtypes: {supported: floating}
accuracy:
  kind: exact
  zero_sign: open
  reason: An element that lies within rounding of an edge between two bins may be counted in either.
cases:
  edges:
    args: {x: [[0, 1, 1.5], [4, -1, 5]], bins: 4, min: 0.0, max: 4.0}
    expect: {values: [1, 2, 0, 1]}
