op: empty_like
extends: like
summary: A tensor of the shape and dtype of x, whose elements may hold anything.
reference: creation.empty_like
accuracy: {kind: copied, reason: 'It writes no element, so only the shape, the dtype and the device are judged.'}
cases:
  matrix:
    args: {x: {shape: [2, 3]}}
    expect: {shape: [2, 3], dtype: float32}
  in-another-dtype:
    args: {x: [0.5, -7], dtype: int64}
    expect: {shape: [2], dtype: int64}
