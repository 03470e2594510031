op: top_k
summary: The k largest or smallest elements along an axis, in order, and their positions.
semantics: NaN is larger than every number. Of equal elements any may be chosen, in any order, but none twice.
reference: sorting.top_k
generator: sorting.top_k
args:
  x: {kind: tensor}
  k: {kind: value, invalid: {negative: -1, too-large: 1000}}
  axis: {kind: axis, of: x, default: -1}
  largest: {kind: flag, default: true}
dtypes: {supported: real}
result: [same, index]
accuracy: {kind: exact, zero_sign: open}
gradient: [x]
derivative: reduction.top_k
cases:
  largest:
    dtypes: all
    args: {x: [[1, 5, 3], [6, 2, 4]], k: 2}
    expect: [{values: [[5, 3], [6, 4]]}, {values: [[1, 2], [0, 2]]}]
  smallest-of-columns:
    args: {x: [[1, 5, 3], [6, 2, 4]], k: 1, axis: 0, largest: false}
    expect: [{values: [[1, 2, 3]]}, {values: [[0, 1, 0]]}]
  none:
    args: {x: {shape: [2, 3]}, k: 0}
    expect: {shape: [2, 0]}
