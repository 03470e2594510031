op: searchsorted
summary: For each value, the position in an ascending vector at which inserting it keeps the order.
semantics: >-
  `side` says whether a value goes before or after those equal to it. As in the Array API, the position of a NaN is open.
reference: sorting.searchsorted
generator: sorting.searchsorted
args:
  sequence: {kind: tensor, rank: 1}
  values: {kind: tensor}
  side: {kind: choice, among: [left, right], default: left, invalid: {unknown: middle}}
dtypes: {supported: real}
result: index
accuracy: exact
cases:
  left:
    dtypes: all
    args: {sequence: [1, 3, 3, 5], values: [0, 3, 4, 6]}
    expect: {values: [0, 1, 3, 4]}
  right:
    args: {sequence: [1, 3, 3, 5], values: [0, 3, 5, 6], side: right}
    expect: {values: [0, 3, 4, 4]}
