op: mx_matmul
summary: a @ b.T, of two matrices in an OCP microscaling format.
semantics: a is (rows, inner) and b is (columns, inner). Their scales are as in dequantize_mx, for blocks of the inner axis.
reference: quantized.mx_matmul
generator: quantized.mx_matmul
args:
  a: {kind: tensor}
  b: {kind: tensor}
  scale_a: {kind: tensor, dtype: uint8}
  scale_b: {kind: tensor, dtype: uint8}
  dtype: {kind: dtype, among: [float32, bfloat16], default: float32}
dtypes: {supported: [float8_e4m3fn, float8_e5m2, float4_e2m1fn]}
result: dtype
accuracy:
  kind: accumulated
  reason: The products of a block may be added in 14 bits, and the blocks in float32. Sums of small integers are exact even so.
cases:
  each-block-has-its-scales:
    args: {a: {shape: [1, 64], values: 1.5}, b: {shape: [2, 64], values: 2}, scale_a: [[127, 129]], scale_b: [[127, 127], [126, 128]]}
    expect: {values: [[480, 816]]}
  inner-axes-differ:
    args: {a: {shape: [1, 64]}, b: {shape: [1, 32]}, scale_a: [[127, 127]], scale_b: [[127]]}
    raises: shape
