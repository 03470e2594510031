op: prod
extends: reduction
summary: The product over axes. Integers and booleans are multiplied in 64 bits.
semantics: >-
  A product is open if some order of its factors overflows or underflows, unless one of them is NaN. The Array API
  widens integers to the library's default dtype, which is a setting; here it is taken to have 64 bits.
reference: reduction.prod
generator: reduction.prod
args:
  dtype: {kind: result-dtype}
dtypes: {supported: all}
result: accumulator
accuracy: accumulated
gradient: [x]
derivative: reduction.prod
cases:
  rows:
    args: {x: [[1, 2, 3], [4, -5, 6]], axis: -1}
    expect: {values: [6, -120]}
  empty-product-is-one:
    args: {x: {shape: [0, 2]}, axis: 0}
    expect: {values: [1, 1]}
  widens-integers:
    dtypes: int32
    args: {x: [65536, 65536]}
    expect: {values: 4294967296, dtype: int64}
