op: zeros
extends: blank
summary: A tensor of the given shape and dtype, with +0 in every element.
reference: creation.zeros
cases:
  matrix:
    args: {shape: [2, 3]}
    expect: {values: [[0, 0, 0], [0, 0, 0]]}
  rank-0:
    dtypes: int32
    args: {shape: []}
    expect: {shape: [], dtype: int32, values: 0}
