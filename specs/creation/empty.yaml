op: empty
extends: blank
summary: A tensor of the given shape and dtype, whose elements may hold anything.
reference: creation.empty
accuracy: {kind: copied, reason: 'It writes no element, so only the shape, the dtype and the device are judged.'}
cases:
  matrix:
    args: {shape: [2, 3]}
    expect: {shape: [2, 3], dtype: float32}
  rank-0:
    dtypes: int32
    args: {shape: []}
    expect: {shape: [], dtype: int32}
