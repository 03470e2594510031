op: cumulative_sum
extends: running
summary: The running sum along an axis. Integers and booleans are summed in 64 bits.
semantics: >-
  The Array API widens integers to the library's default dtype, which is a setting; here it is taken to have 64 bits. As
  in the Array API, an x of rank 0 is unspecified.
reference: reduction.cumulative_sum
derivative: reduction.cumulative_sum
args:
  dtype: {kind: result-dtype}
dtypes: {supported: all}
result: accumulator
accuracy: accumulated
cases:
  rows:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1}
    expect: {values: [[1, 3, 6], [4, 9, 15]]}
  infinity-stays:
    args: {x: [1, inf, 1, -inf, 1], axis: 0}
    expect: {values: [1, inf, inf, nan, nan]}
