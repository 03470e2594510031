op: dequantize_mx
summary: Each element of x times the power of two that its block of 32 shares, along the last axis.
semantics: >-
  A scale of s stands for 2^(s - 127), and 255 makes its whole block NaN. The scale 0 is subnormal in float32, and may be
  taken for zero.
reference: quantized.dequantize_mx
generator: quantized.dequantize_mx
args:
  x: {kind: tensor}
  scales: {kind: tensor, dtype: uint8}
  dtype: {kind: dtype, among: [float32, bfloat16], default: float32}
dtypes: {supported: [float8_e4m3fn, float8_e5m2, float4_e2m1fn]}
result: dtype
accuracy: {kind: exact, zero_sign: open}
cases:
  known-values:
    args: {x: {shape: [1, 96], values: 1.5}, scales: [[126, 130, 255]]}
    expect: {at: [[[0, 31], 0.75], [[0, 32], 12], [[0, 64], nan]]}
  too-few-scales:
    args: {x: {shape: [1, 96]}, scales: [[127, 127]]}
    raises: shape
