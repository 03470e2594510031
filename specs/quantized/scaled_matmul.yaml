op: scaled_matmul
summary: (a @ b) * scale_a * scale_b + bias, of float8 matrices, in a wider dtype.
semantics: >-
  Both scales have rank 0, or scale_a is (rows, 1) and scale_b is (1, columns). b is float8_e4m3fn. The bias has the dtype
  of the result, and an element for each column.
reference: quantized.scaled_matmul
generator: quantized.scaled_matmul
args:
  a: {kind: tensor}
  b: {kind: tensor, dtype: float8_e4m3fn}
  scale_a: {kind: tensor, dtype: float32}
  scale_b: {kind: tensor, dtype: float32}
  bias: {kind: tensor, shape: [columns], dtype: bfloat16, optional: true}
  dtype: {kind: dtype, among: [bfloat16, float32, float16], default: bfloat16}
dtypes: {supported: [float8_e4m3fn, float8_e5m2]}
result: dtype
accuracy:
  kind: accumulated
  reason: >-
    Up to 128 products may be added in 14 bits, and those sums in float32. Sums of small integers are exact even so, if
    the scales are powers of two. The scaled product may be rounded before the bias is added.
cases:
  scales-rows-and-columns:
    args: {a: [[1, 2], [3, 4]], b: [[1, 0], [1, 2]], scale_a: [[1], [10]], scale_b: [[0.5, 2]], dtype: float32}
    expect: {values: [[1.5, 8], [35, 160]]}
  inner-axes-differ:
    args: {a: {shape: [2, 3]}, b: {shape: [4, 2]}, scale_a: 1, scale_b: 1, dtype: float32}
    raises: shape
