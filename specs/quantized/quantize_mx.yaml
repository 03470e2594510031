op: quantize_mx
summary: The elements and the scales of x in an OCP microscaling format, with blocks of 32 along the last axis.
semantics: >-
  A block's scale is a power of two, and is returned as a byte that holds its exponent plus 127, the bits of
  float8_e8m0fnu. With the rounding `floor`, it puts the block's largest magnitude between the same two powers of two as
  the largest number of `dtype`. With `ceil`, it is the least with which nothing saturates. Each element is x over the
  scale, saturated and rounded to nearest, with ties to even. A block of zeros may have any scale. Anything is right in a
  block that is not finite, or whose scale would be 2^-127 or less.
reference: quantized.quantize_mx
generator: quantized.quantize_mx
args:
  x: {kind: tensor}
  dtype: {kind: dtype, among: [float8_e4m3fn, float8_e5m2, float4_e2m1fn], default: float8_e4m3fn}
  rounding: {kind: choice, among: [floor, ceil], default: floor}
dtypes: {supported: [float16, bfloat16, float32]}
result: [dtype, uint8]
accuracy: {kind: exact, overflow: saturates, zero_sign: open}
cases:
  floor-saturates:
    args: {x: {shape: [1, 32], count_from: 0}}
    expect: [{at: [[[0, 1], 16], [[0, 17], 256], [[0, 31], 448]]}, {values: [[123]]}]
  ceil-does-not:
    args: {x: {shape: [1, 32], count_from: 0}, rounding: ceil}
    expect: [{at: [[[0, 1], 8], [[0, 31], 256]]}, {values: [[124]]}]
  rank-0:
    args: {x: 1}
    raises: shape
