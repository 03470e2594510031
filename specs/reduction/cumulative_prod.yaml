op: cumulative_prod
extends: running
summary: The running product along an axis. Integers and booleans are multiplied in 64 bits.
semantics: >-
  A product is open if some order of its factors overflows or underflows, unless one of them is NaN. The Array API
  widens integers to the library's default dtype, which is a setting; here it is taken to have 64 bits. As in the Array
  API, an x of rank 0 is unspecified.
reference: reduction.cumulative_prod
derivative: reduction.cumulative_prod
generator: reduction.cumulative_prod
args:
  dtype: {kind: result-dtype}
dtypes: {supported: all}
result: accumulator
accuracy: accumulated
cases:
  rows:
    args: {x: [[1, 2, 3], [4, 0, 6]], axis: -1}
    expect: {values: [[1, 2, 6], [4, 0, 0]]}
