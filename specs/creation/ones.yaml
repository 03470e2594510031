op: ones
extends: blank
summary: A tensor of the given shape and dtype, with 1 in every element.
reference: creation.ones
cases:
  matrix:
    args: {shape: [2, 3]}
    expect: {values: [[1, 1, 1], [1, 1, 1]]}
  rank-0:
    dtypes: int32
    args: {shape: []}
    expect: {shape: [], dtype: int32, values: 1}
