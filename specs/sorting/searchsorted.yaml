op: searchsorted
summary: For each value, the position in an ascending vector at which inserting it keeps the order.
semantics: >-
  `side` says whether a value goes before or after those equal to it. As in the Array API, the position of a NaN is open,
  and -0 may count as equal to 0 or as smaller. With a `sorter`, the sequence is in any order, and it is
  `sequence[sorter]` that ascends.
reference: sorting.searchsorted
generator: sorting.searchsorted
args:
  sequence: {kind: tensor, rank: 1}
  values: {kind: tensor}
  side: {kind: choice, among: [left, right], default: left, invalid: {unknown: middle}}
  sorter: {kind: indices, into: sequence, default: null, keyword: sorting.searchsorted_with_a_sorter}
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
  signed-zeros:
    args: {sequence: [-1, -0.0, 0.0, 1], values: [-0.0, 0.0]}
    expect: {values: [1, 1]}
  through-a-sorter:
    args: {sequence: [5, 1, 3], values: [0, 3, 4, 6], sorter: [1, 2, 0]}
    expect: {values: [0, 1, 2, 3]}
