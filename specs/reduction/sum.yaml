op: sum
extends: reduction
summary: The sum over axes. Integers and booleans are summed in 64 bits.
semantics: >-
  The Array API widens integers to the library's default dtype, which is a setting; here it is taken to have 64 bits.
reference: reduction.sum
args:
  dtype: {kind: result-dtype}
dtypes: {supported: all}
result: accumulator
accuracy: accumulated
gradient: [x]
derivative: reduction.sum
cases:
  rows:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1}
    expect: {values: [6, 15]}
  empty-sum-is-zero:
    args: {x: {shape: [0, 2]}, axis: 0}
    expect: {values: [0, 0]}
  widens-integers:
    dtypes: uint8
    args: {x: [200, 100]}
    expect: {values: 300, dtype: uint64}
