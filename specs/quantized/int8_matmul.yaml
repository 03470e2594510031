op: int8_matmul
summary: The exact product of two matrices of 8-bit integers, in int32.
semantics: b is int8, and a is signed or unsigned. No partial sum saturates. Anything is right where a sum may leave int32.
reference: quantized.int8_matmul
generator: quantized.int8_matmul
args:
  a: {kind: tensor}
  b: {kind: tensor, dtype: int8}
dtypes: {supported: [int8, uint8]}
result: int32
accuracy: accumulated
cases:
  passes-16-bits:
    args: {a: [[-128, -128, 127]], b: [[-128, 1], [-128, 2], [127, 3]]}
    expect: {values: [[48897, -3]]}
  inner-axes-differ:
    args: {a: {shape: [2, 3]}, b: {shape: [4, 2]}}
    raises: shape
